//! The macro that turns the list of options in `mod.rs` into three types.
//!
//! | Type | Is |
//! | --- | --- |
//! | `OptionName` | An option's name, for the code that treats them all alike. |
//! | `Options` | What the caller has chosen, with `None` for the rest. |
//! | `Rules` | What a search follows: a value for every option. |

macro_rules! declare_options {
    ($(
        #[doc = $meaning:literal]
        $Name:ident {
            $field:ident: $Type:ty = $default:expr,
            takes: $takes:expr,
            applies: $applies:expr,
        }
    )*) => {
        /// The name of a search option.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        #[derive(strum::IntoStaticStr, serde::Serialize, tsify::Tsify)]
        #[serde(rename_all = "camelCase")]
        #[strum(serialize_all = "camelCase")]
        pub(crate) enum OptionName {
            $($Name,)*
        }

        /// Every detail that changes a search's counts. One that its algorithm does not use is
        /// ignored. The default is A* with the Manhattan distance.
        ///
        /// ```
        /// use tilepath::search::{Algorithm, Duplicates, Options};
        ///
        /// let options = Options::default().algorithm(Algorithm::Iddfs).order("RLDU".parse()?);
        /// assert!(options.guarantees_shortest());
        /// assert!(!options.duplicates(Duplicates::All).guarantees_shortest());
        /// # Ok::<(), tilepath::Error>(())
        /// ```
        #[derive(Clone, Debug, Default)]
        #[must_use]
        pub struct Options {
            $($field: Option<$Type>,)*
        }

        /// A value for every option. One that does not apply has its default.
        #[derive(Clone, Debug, tsify::Tsify)]
        #[serde(rename_all = "camelCase")]
        pub(crate) struct Rules {
            $(#[doc = $meaning] pub(crate) $field: $Type,)*
            #[serde(skip)]
            applies: [bool; OptionName::ALL.len()],
        }

        impl OptionName {
            pub(crate) const ALL: &[Self] = &[$(Self::$Name,)*];

            /// As JavaScript spells it: `goalTest`.
            pub(crate) fn name(self) -> &'static str {
                self.into()
            }

            /// As the command line spells it: `goal-test`.
            pub(crate) fn flag(self) -> String {
                [$(stringify!($field),)*][self as usize].replace('_', "-")
            }

            #[cfg(feature = "cli")]
            pub(crate) fn meaning(self) -> &'static str {
                [$($meaning,)*][self as usize].trim()
            }

            pub(crate) fn takes(self) -> Takes {
                match self {
                    $(Self::$Name => $takes,)*
                }
            }
        }

        impl Options {
            $(
                #[doc = $meaning]
                pub fn $field(self, $field: $Type) -> Self {
                    Self { $field: Some($field), ..self }
                }
            )*

            #[cfg(any(feature = "cli", feature = "js-tools"))]
            pub(crate) fn is_given(&self, option: OptionName) -> bool {
                [$(self.$field.is_some(),)*][option as usize]
            }

            /// Sets an option from its text. A limit may be `inf` or `Infinity`.
            pub(crate) fn set(&mut self, option: OptionName, text: &str) -> Result<(), Error> {
                option.takes().check(option.name(), text.parse().unwrap_or(f64::NAN), text)?;
                match option {
                    $(OptionName::$Name => self.$field = Some(value::OptionType::read(text)?),)*
                }
                Ok(())
            }

            fn with_defaults(&self) -> Rules {
                $(let $field = self.$field.clone().filter(|_| $applies).unwrap_or_else(|| $default);)*
                Rules { applies: [$($applies,)*], $($field,)* }
            }
        }

        impl Rules {
            /// Whether the option can change this search.
            pub(crate) fn applies(&self, option: OptionName) -> bool {
                self.applies[option as usize]
            }

            /// The option's value, if it applies.
            pub(crate) fn get(&self, option: OptionName) -> Option<Value> {
                self.applies(option).then(|| match option {
                    $(OptionName::$Name => value::OptionType::value(&self.$field),)*
                })
            }
        }
    };
}

pub(super) use declare_options;
