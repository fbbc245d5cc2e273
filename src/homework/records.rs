//! Cuts the text of a spreadsheet into records of cells.

/// The records of CSV text, with their cells trimmed. Empty records are left out, and so are
/// the fences that a chat or a forum puts around pasted text.
pub(super) fn records(text: &str, delimiter: char) -> Vec<Vec<String>> {
    // The library takes a delimiter of one byte, and a Chinese keyboard's comma is three.
    let (text, delimiter) = match u8::try_from(delimiter) {
        Ok(byte) => (text.to_owned(), byte),
        Err(_) => (text.replace(delimiter, ","), b','),
    };
    let (mut rest, mut records) = (text.as_str(), Vec::new());
    while !rest.is_empty() {
        rest = read_until_stray_quote(rest, delimiter, &mut records);
    }
    records.retain(|cells: &Vec<String>| cells.iter().any(|cell| !cell.is_empty()));
    records.retain(|cells| !cells[0].starts_with("```"));
    records
}

/// Adds records up to one with a stray quote, and gives the text that is still to be read.
///
/// A quote that nobody closed would swallow the rows after it, so its record ends with its line.
fn read_until_stray_quote<'a>(
    text: &'a str,
    delimiter: u8,
    records: &mut Vec<Vec<String>>,
) -> &'a str {
    let mut builder = csv::ReaderBuilder::new();
    builder.delimiter(delimiter).has_headers(false).flexible(true);
    let (mut reader, mut record) = (builder.from_reader(text.as_bytes()), csv::StringRecord::new());
    let mut begin = 0;
    while reader.read_record(&mut record).unwrap_or(false) {
        let end = reader.position().byte() as usize;
        let written = text[begin..end].trim_start_matches(['\r', '\n']);
        if let Some((line, _)) = written.trim_end().split_once(['\r', '\n'])
            && has_stray_quote(written, delimiter.into())
        {
            let cells = line.split(char::from(delimiter));
            records.push(cells.map(|cell| cell.trim().trim_matches('"').to_owned()).collect());
            return &text[end - written.len() + line.len()..];
        }
        records.push(record.iter().map(|cell| cell.trim().to_owned()).collect());
        begin = end;
    }
    ""
}

/// In a sound record, quotes come in pairs, and a closing one ends its cell or is doubled.
fn has_stray_quote(record: &str, delimiter: char) -> bool {
    let mut after_closing_quotes = record.split('"').skip(2).step_by(2);
    let ends_cell = |text: &str| text.is_empty() || text.starts_with([delimiter, '\r', '\n']);
    record.matches('"').count() % 2 == 1 || !after_closing_quotes.all(ends_cell)
}
