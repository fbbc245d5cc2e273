//! The arithmetic inside `tiles(…)` and `blank(…)`.

/// A number that depends on a tile, and on how far that tile is from home.
pub(super) enum Expression {
    Number(f64),
    Dx,
    Dy,
    Tile,
    Unary(fn(f64) -> f64, Box<Self>),
    Binary(Operator, Box<[Self; 2]>),
}

pub(super) type Operator = fn(f64, f64) -> f64;

impl Expression {
    pub(super) fn binary(left: Self, operator: Operator, right: Self) -> Self {
        Self::Binary(operator, Box::new([left, right]))
    }

    /// The value for a tile that is `dy` rows and `dx` columns from home.
    pub(super) fn value(&self, tile: u8, [dy, dx]: [u8; 2]) -> f64 {
        match self {
            Self::Number(number) => *number,
            Self::Dx => dx.into(),
            Self::Dy => dy.into(),
            Self::Tile => tile.into(),
            Self::Unary(function, operand) => function(operand.value(tile, [dy, dx])),
            Self::Binary(operator, operands) => {
                let left = operands[0].value(tile, [dy, dx]);
                let right = operands[1].value(tile, [dy, dx]);
                // `max` or a comparison would otherwise hide that an operand, such as 0/0, has no value.
                if left.is_nan() || right.is_nan() { f64::NAN } else { operator(left, right) }
            }
        }
    }
}
