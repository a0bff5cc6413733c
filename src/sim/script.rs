//! Key scripts for `wraparound trace`: lines of `COUNT KEYS`.

use super::{Direction, Input, TextError};

/// The most ticks that one script may add up to.
pub const MAX_TICKS: u64 = 10_000_000;

#[derive(Debug, PartialEq)]
pub struct Script(Vec<(usize, Input)>);

impl Script {
    pub fn parse(text: &str) -> Result<Self, TextError> {
        let mut total = 0;
        let mut runs = Vec::new();
        for line in text.lines().map(str::trim).filter(|line| !line.is_empty()) {
            let fault = |part: &str, cause: String| TextError::at_part(text, part, cause);
            let Some((count, keys)) = line.split_once(char::is_whitespace) else {
                return Err(fault(line, "expected COUNT KEYS, such as `30 UL` or `5 -`".into()));
            };
            let ticks: u32 = count.parse().map_err(|_| {
                fault(count, format!("{count:?} is not a count from 0 to {MAX_TICKS}"))
            })?;
            total += u64::from(ticks);
            if total > MAX_TICKS {
                return Err(fault(count, format!("the script runs past {MAX_TICKS} ticks")));
            }
            let input = parse_keys(keys.trim()).map_err(|key| {
                fault(keys.trim(), format!("unknown key {key:?}; use any of U D L R, or - alone"))
            })?;
            runs.push((ticks as usize, input));
        }
        Ok(Self(runs))
    }

    pub fn inputs(&self) -> impl Iterator<Item = Input> {
        self.0.iter().flat_map(|&(count, input)| std::iter::repeat_n(input, count))
    }
}

fn parse_keys(keys: &str) -> Result<Input, char> {
    if keys == "-" {
        return Ok(Input::NONE);
    }
    keys.chars().filter(|key| !key.is_whitespace()).try_fold(Input::NONE, |input, key| {
        Ok(input.and_holding(match key.to_ascii_uppercase() {
            'U' => Direction::North,
            'D' => Direction::South,
            'L' => Direction::West,
            'R' => Direction::East,
            _ => return Err(key),
        }))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn case_spacing_and_line_ends_do_not_matter() {
        assert_eq!(Script::parse("\r\n  2\tu l \r\n\r\n1 -"), Script::parse("2 UL\n1 -\n"));
    }

    #[test]
    fn faults_name_their_place_and_cause() {
        let error = |text| Script::parse(text).unwrap_err().to_string();
        assert!(error("1 U\n2 X").starts_with("line 2, column 3: unknown key 'X'"));
        assert!(error("-1 U").contains("not a count"));
        assert!(error("7").contains("expected COUNT KEYS"));
        assert!(error("9000000 U\n9000000 U").contains("runs past"));
    }
}
