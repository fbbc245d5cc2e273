//! What a column's heading says of it.
//!
//! A heading is weak evidence: "Start time" does not head boards, nor "Path length" paths. So a
//! column is found by what it holds, and these words choose among the columns that could fit.

/// Words in lower case, separated by commas. They are English and Chinese, with the commonest
/// headings of some other languages.
#[derive(Clone, Copy)]
pub(super) struct Words(&'static str);

pub(super) const NAME: Words = Words(
    "name,surname,firstname,lastname,fullname,姓名,名字,vorname,nachname,nom,prénom,nombre,\
     apellido,nome,cognome,naam,navn,namn,imię,nazwisko,имя,фамилия,фио,氏名,名前,이름",
);
/// Other things that have a name. "Course name" does not head the students' names.
pub(super) const NOT_A_PERSON: Words =
    Words("user,file,quiz,course,class,section,group,team,teacher,assignment,班级,文件,老师,教师");
pub(super) const STUDENT: Words =
    Words("student,pupil,学生,提交者,填写人,élève,étudiant,schüler,alumno,студент");
/// What tells students apart in a sheet that lacks their names.
pub(super) const IDENTIFIER: Words =
    Words("email,email address,mail,user,username,login,id,student id,学号,邮箱");
pub(super) const BOARD: Words = Words(
    "board,start,initial,puzzle,problem,grid,棋盘,初始,起始,初态,题,grille,départ,brett,tablero",
);
pub(super) const GOAL: Words = Words("goal,target,目标,目標,ziel,objectif,objetivo");
/// Headings of the student's own answer.
pub(super) const ANSWER: Words = Words(
    "answer,your answer,response,答案,作答,回答,antwort,réponse,respuesta,resposta,risposta,ответ",
);
/// Headings of a path, which may be the student's or the teacher's.
pub(super) const PATH: Words =
    Words("solution,path,moves,sequence,route,解答,路径,解法,移动,步骤,序列,lösung");
pub(super) const EXPANDED: Words = Words("expanded,expansion,扩展");
pub(super) const ORDER: Words = Words("order,closed,顺序,次序");
pub(super) const GENERATED: Words = Words("generated,生成");
/// The teacher's own answer, which quiz services export beside the student's.
const KEY: Words = Words(
    "right answer,correct answer,correct response,correct solution,correct path,correct moves,\
     model,expected,reference,teacher,answer key,key,正确,标准答案,参考,richtige,musterlösung,\
     bonne réponse,respuesta correcta",
);
/// Headings of facts about an answer, such as its time or its score.
pub(super) const ASIDE: Words = Words(
    "time,timestamp,date,length,points,score,grade,feedback,comment,explain,时间,日期,长度,步数,得分,分数,\
     备注,解释",
);

impl Words {
    fn iter(self) -> impl Iterator<Item = &'static str> {
        self.0.split(',')
    }
}

/// A heading's words in lower case, without its digits and punctuation.
#[derive(Default)]
pub(super) struct Heading(String);

impl Heading {
    pub(super) fn new(cell: &str) -> Self {
        let lower = cell.to_lowercase();
        let words = lower.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty());
        Self(Vec::from_iter(words).join(" "))
    }

    pub(super) fn mentions(&self, words: Words) -> bool {
        self.position(words).is_some()
    }

    /// Whether it mentions one subject before any mention of the other: "Goal board" is a goal,
    /// and "Board (the goal is 123456780)" is not.
    pub(super) fn is_about(&self, subject: Words, other: Words) -> bool {
        let end = self.position(other).unwrap_or(usize::MAX);
        self.position(subject).is_some_and(|position| position < end)
    }

    /// Whether this heads the teacher's answer. "Correct answer 1" does, but "Give the correct
    /// answer" is a question to the student.
    pub(super) fn is_key(&self) -> bool {
        self.position(KEY) == Some(0)
    }

    /// Where the first of these words begins. In English, "start" is found in "starting" and not
    /// in "restart", and a word as short as "id" must stand alone. Chinese has no spaces to go by.
    fn position(&self, words: Words) -> Option<usize> {
        let find = |word: &str| {
            let mut places = self.0.match_indices(word).map(|(place, _)| place);
            places.find(|&place| {
                let is_letter = |c: char| c.is_ascii_alphabetic();
                let follows_letter = self.0[..place].ends_with(is_letter);
                let goes_on = self.0[place + word.len()..].starts_with(is_letter);
                !word.is_ascii() || !follows_letter && (word.len() > 3 || !goes_on)
            })
        };
        words.iter().filter_map(find).min()
    }
}

/// How surely a cell is a heading: 2 if it is a known word or asks for a name, 1 if it only
/// mentions a known word, and otherwise 0.
///
/// A mention does not count if the cell `beneath` makes it too, as in a list of "Problem 1",
/// "Problem 2" and so on.
pub(super) fn weight(cell: &str, beneath: &str) -> usize {
    let known = [NAME, STUDENT, IDENTIFIER, BOARD, GOAL, ANSWER, PATH, EXPANDED, GENERATED, ASIDE];
    let (lower, heading, beneath) =
        (cell.to_lowercase(), Heading::new(cell), Heading::new(beneath));
    let is_known = known.iter().any(|words| words.iter().any(|word| word == lower));
    let is_name = |word: &str| word == "name" || word == "提交者" || word.contains("姓名");
    let asks_for_name = heading.0.split(' ').any(is_name);
    if is_known || asks_for_name {
        return 2;
    }
    usize::from(known.iter().any(|&words| heading.mentions(words) && !beneath.mentions(words)))
}
