//! The `key=value` fields of a link, and the sum that shows whether they arrived whole.

use std::fmt::Display;
use std::hash::Hasher;
use std::str::FromStr;

use crate::base::text::{Text, catalog, say};

pub struct Fields(String);

impl Fields {
    pub fn new(text: String) -> Self {
        Self(text)
    }

    pub fn add(&mut self, key: &str, value: impl Display) {
        self.0 += &format!("&{key}={value}");
    }

    pub fn into_summed_text(mut self) -> String {
        self.add("sum", checksum(&self.0));
        self.0
    }

    pub fn verify_sum(&self) -> Result<(), Text> {
        match self.0.rsplit_once("&sum=") {
            Some((body, sum)) if sum == checksum(body) => Ok(()),
            _ => Err(damaged()),
        }
    }

    pub fn get(&self, key: &str) -> Option<&str> {
        self.0.split('&').find_map(|field| field.strip_prefix(key)?.strip_prefix('='))
    }

    pub fn required(&self, key: &str) -> Result<&str, Text> {
        self.get(key).ok_or_else(damaged)
    }

    pub fn number(&self, key: &str) -> Result<Option<u32>, Text> {
        self.get(key).map(parse).transpose()
    }

    pub fn pair<T: FromStr>(&self, key: &str, separator: char) -> Result<Option<(T, T)>, Text> {
        let Some(text) = self.get(key) else { return Ok(None) };
        let (first, second) = text.split_once(separator).ok_or_else(damaged)?;
        Ok(Some((parse(first)?, parse(second)?)))
    }

    pub fn list(&self, key: &str, separator: char) -> Result<Option<Vec<i16>>, Text> {
        self.get(key).map(|list| list.split(separator).map(parse).collect()).transpose()
    }
}

pub fn parse<T: FromStr>(number: &str) -> Result<T, Text> {
    number.parse().map_err(|_| damaged())
}

pub fn damaged() -> Text {
    say!(DAMAGED)
}

/// The low 24 bits of 64-bit FNV-1a, with the top 24 folded in.
pub fn checksum(body: &str) -> String {
    let mut hasher = fnv::FnvHasher::default();
    hasher.write(body.as_bytes());
    let hash = hasher.finish();
    format!("{:06x}", (hash >> 40 ^ hash) & 0xFF_FFFF)
}

catalog! {
    DAMAGED "This link is damaged: part of it was cut off or changed. Ask for it again."
        "링크가 손상되었습니다. 일부가 잘렸거나 바뀌었으니 다시 받아 주세요."
}
