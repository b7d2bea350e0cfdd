//! A value of JSON or YAML. It takes a third of the memory of serde_json's own, which a long list would feel.

use std::fmt;

use compact_str::{CompactString, ToCompactString};
use serde::de::{Deserialize, Deserializer, MapAccess, SeqAccess, Visitor};

pub type Fields = [(CompactString, Node)];

pub enum Node {
    /// Also a number or a truth value, as it is written. It is empty for a null.
    Text(CompactString),
    List(Box<[Node]>),
    Map(Box<Fields>),
}

impl Node {
    pub fn is_nested(&self) -> bool {
        !matches!(self, Self::Text(_))
    }

    pub fn is_plain_list(&self) -> bool {
        matches!(self, Self::List(items) if !items.iter().any(Self::is_nested))
    }

    pub fn first_key(&self) -> Option<&str> {
        if let Self::Map(fields) = self { Some(&fields.first()?.0) } else { None }
    }

    pub fn len(&self) -> usize {
        match self {
            Self::Text(_) => 1,
            Self::List(items) => items.len(),
            Self::Map(fields) => fields.len(),
        }
    }
}

impl<'de> Deserialize<'de> for Node {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(AnyValue)
    }
}

struct AnyValue;

impl<'de> Visitor<'de> for AnyValue {
    type Value = Node;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("any value")
    }

    fn visit_unit<E>(self) -> Result<Node, E> {
        Ok(Node::Text(CompactString::default()))
    }

    fn visit_bool<E>(self, value: bool) -> Result<Node, E> {
        Ok(Node::Text(value.to_compact_string()))
    }

    fn visit_i64<E>(self, value: i64) -> Result<Node, E> {
        Ok(Node::Text(value.to_compact_string()))
    }

    fn visit_u64<E>(self, value: u64) -> Result<Node, E> {
        Ok(Node::Text(value.to_compact_string()))
    }

    fn visit_f64<E>(self, value: f64) -> Result<Node, E> {
        Ok(Node::Text(value.to_compact_string()))
    }

    fn visit_str<E>(self, value: &str) -> Result<Node, E> {
        Ok(Node::Text(value.into()))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<Node, A::Error> {
        // A vector would begin with room for four, and a file may have millions of lists of one.
        let mut list = Vec::with_capacity(1);
        while let Some(item) = items.next_element()? {
            list.push(item);
        }
        Ok(Node::List(list.into()))
    }

    fn visit_map<A: MapAccess<'de>>(self, mut fields: A) -> Result<Node, A::Error> {
        let mut map = Vec::with_capacity(1);
        while let Some(field) = fields.next_entry()? {
            map.push(field);
        }
        Ok(Node::Map(map.into()))
    }
}
