//! Refuses a list with more items than its type reads. The TOML reader would drop the rest, and so
//! read `[526,5, 360]` as (526, 5).

use std::fmt;

use serde::de::{DeserializeSeed, Deserializer, Error, IgnoredAny, MapAccess, SeqAccess, Visitor};

/// Wraps a deserializer, and in turn everything that it hands out, so as to reach every list.
pub struct Strict<T>(pub T);

impl<'de, D: Deserializer<'de>> Deserializer<'de> for Strict<D> {
    type Error = D::Error;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, D::Error> {
        self.0.deserialize_any(Strict(visitor))
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, D::Error> {
        self.0.deserialize_option(Strict(visitor))
    }

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        name: &'static str,
        fields: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, D::Error> {
        self.0.deserialize_struct(name, fields, Strict(visitor))
    }

    serde::forward_to_deserialize_any! {
        bool i8 i16 i32 i64 u8 u16 u32 u64 f32 f64 char str string bytes byte_buf unit unit_struct
        newtype_struct seq tuple tuple_struct map enum identifier ignored_any
    }
}

macro_rules! forward_visits {
    ($($method:ident: $type:ty),*) => {$(
        fn $method<E: Error>(self, value: $type) -> Result<V::Value, E> {
            self.0.$method(value)
        }
    )*};
}

impl<'de, V: Visitor<'de>> Visitor<'de> for Strict<V> {
    type Value = V::Value;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.expecting(f)
    }

    forward_visits! {
        visit_bool: bool, visit_i64: i64, visit_u64: u64, visit_i128: i128, visit_u128: u128,
        visit_f64: f64, visit_str: &str
    }

    fn visit_some<D: Deserializer<'de>>(self, value: D) -> Result<V::Value, D::Error> {
        self.0.visit_some(Strict(value))
    }

    fn visit_map<A: MapAccess<'de>>(self, table: A) -> Result<V::Value, A::Error> {
        self.0.visit_map(Strict(table))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<V::Value, A::Error> {
        let length = list.size_hint().unwrap_or_default();
        let value = self.0.visit_seq(Strict(&mut list))?;
        let mut extra = 0;
        while list.next_element::<IgnoredAny>()?.is_some() {
            extra += 1;
        }
        if extra > 0 {
            return Err(A::Error::custom(format!(
                "this list has {length} items where {} belong; \
                 write a decimal with a point (1.5), not a comma (1,5)",
                length - extra
            )));
        }
        Ok(value)
    }
}

impl<'de, A: SeqAccess<'de>> SeqAccess<'de> for Strict<A> {
    type Error = A::Error;

    fn next_element_seed<S: DeserializeSeed<'de>>(
        &mut self,
        seed: S,
    ) -> Result<Option<S::Value>, A::Error> {
        self.0.next_element_seed(Strict(seed))
    }
}

impl<'de, A: MapAccess<'de>> MapAccess<'de> for Strict<A> {
    type Error = A::Error;

    fn next_key_seed<S: DeserializeSeed<'de>>(
        &mut self,
        seed: S,
    ) -> Result<Option<S::Value>, A::Error> {
        self.0.next_key_seed(seed)
    }

    fn next_value_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<S::Value, A::Error> {
        self.0.next_value_seed(Strict(seed))
    }
}

impl<'de, S: DeserializeSeed<'de>> DeserializeSeed<'de> for Strict<S> {
    type Value = S::Value;

    fn deserialize<D: Deserializer<'de>>(self, value: D) -> Result<S::Value, D::Error> {
        self.0.deserialize(Strict(value))
    }
}

#[cfg(test)]
mod tests {
    use crate::sim::{StageFormats, driving::track, maze};

    const TRACK: &str =
        "kind = 'track'\npoints = [{ at = [100, 360] }, { at = [526, 360] }, { at = [953, 360] }]";

    #[test]
    fn an_extra_item_is_refused_in_every_kind_of_list() {
        let maze = "kind = 'maze'\ngrid = \"###\\n#.#\\n###\"";
        // Each line is right as it stands, and wrong with one more item at the `|`.
        let cases = [
            (maze, "no_up = [[0, 0|]]", 10, 2),
            ("kind = 'track'\n", "points = [{at=[100,360]},{at=[526,5|]},{at=[953,360]}]", 30, 2),
            (
                "kind = 'track'\n",
                "points = [[[1,9],50,5,99,'ice','ground'|],{at=[526,5]},{at=[953,9]}]",
                11,
                6,
            ),
            (TRACK, "medals = [10, 11, 12|]", 10, 3),
            (TRACK, "shortcuts = [{ points = [[1, 2], [300, 4|]] }]", 34, 2),
            (TRACK, "shortcuts = [[[[1, 2], [300, 4]], 50, 'ice'|]]", 14, 3),
            (TRACK, "patches = [{ surface = 'oil', at = [1, 2|] }]", 36, 2),
            (TRACK, "patches = [['oil', [1, 2], 20|]]", 12, 3),
            (TRACK, "walls = [{ from = [1, 2|], to = [3, 4] }]", 19, 2),
            (TRACK, "walls = [{ from = [1, 2], to = [3, 4|] }]", 32, 2),
            (TRACK, "walls = [{ from = [1, 2], to = [3, 4], gate = [2, 2, 1|] }]", 47, 3),
            (TRACK, "conveyors = [{ from = [1, 2|], to = [3, 4] }]", 23, 2),
            (TRACK, "hazards = [[[1, 2], [3, 4], 4, 0|]]", 12, 4),
            (TRACK, "walls = [[[1, 2], [3, 4], [2, 2]|]]", 10, 3),
        ];
        for (level, line, column, wanted) in cases {
            let read = |extra| {
                StageFormats::from_iter([&maze::FORMAT, &track::FORMAT])
                    .sketch(&format!("format = 1\n{level}\n{}", line.replace('|', extra)))
            };
            assert_eq!(read("").err(), None, "{line}");
            let error = read(",5").expect_err(line);
            assert_eq!((error.line, error.column), (4, column), "{line}");
            let cause = format!("has {} items where {wanted} belong; write a decimal", wanted + 1);
            assert!(error.cause.contains(&cause), "{line}: {error}");
        }
    }
}
