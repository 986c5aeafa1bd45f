//! Puts a wasm module's like functions side by side, so that it packs smaller.
//!
//! wasm-bindgen writes them by size. The copies of one generic function are then far apart, and a far match costs more bits.

use std::collections::HashMap;
use std::convert::Infallible;

use anyhow::Result;
use wasm_encoder::reencode::{Error, Reencode};
use wasm_encoder::{CodeSection, FunctionSection, Module};
use wasmparser::{
    CodeSectionReader, CustomSectionReader, FunctionSectionReader, KnownCustom, Name, Parser, Payload,
    TypeRef,
};

struct Reordering {
    /// Imported functions have the first indices, and keep them.
    imported: u32,
    /// The old place in the code section of each function, in the new order.
    order: Vec<usize>,
    /// The new place of each function, in the old order.
    places: Vec<u32>,
}

impl Reencode for Reordering {
    type Error = Infallible;

    fn function_index(&mut self, old: u32) -> Result<u32, Error> {
        Ok(old.checked_sub(self.imported).map_or(old, |own| self.imported + self.places[own as usize]))
    }

    fn parse_function_section(
        &mut self,
        section: &mut FunctionSection,
        old: FunctionSectionReader<'_>,
    ) -> Result<(), Error> {
        let types: Vec<u32> = old.into_iter().collect::<Result<_, _>>()?;
        for &at in &self.order {
            section.function(types[at]);
        }
        Ok(())
    }

    fn parse_code_section(
        &mut self,
        section: &mut CodeSection,
        old: CodeSectionReader<'_>,
    ) -> Result<(), Error> {
        let bodies: Vec<_> = old.into_iter().collect::<Result<_, _>>()?;
        self.order
            .clone()
            .into_iter()
            .try_for_each(|at| self.parse_function_body(section, bodies[at].clone()))
    }

    /// The names have done their work, and no browser needs the other custom sections.
    fn parse_custom_section(&mut self, _: &mut Module, _: CustomSectionReader<'_>) -> Result<(), Error> {
        Ok(())
    }
}

/// Each function's name by its index, without the hash that tells one copy from another.
fn names_in<'a>(section: &CustomSectionReader<'a>) -> Result<Vec<(u32, &'a str)>> {
    let mut names = Vec::new();
    let KnownCustom::Name(parts) = section.as_known() else { return Ok(names) };
    for part in parts {
        let Name::Function(functions) = part? else { continue };
        for function in functions {
            let function = function?;
            names.push((
                function.index,
                function.name.rsplit_once("::h").map_or(function.name, |(name, _)| name),
            ));
        }
    }
    Ok(names)
}

pub(crate) fn by_likeness(wasm: &[u8]) -> Result<Vec<u8>> {
    let mut imported = 0;
    let mut bodies = Vec::new();
    let mut names = HashMap::new();
    for payload in Parser::new(0).parse_all(wasm) {
        match payload? {
            Payload::ImportSection(imports) => {
                for import in imports.into_imports() {
                    imported += u32::from(matches!(import?.ty, TypeRef::Func(_)));
                }
            }
            Payload::CodeSectionEntry(body) => bodies.push(body.as_bytes()),
            Payload::CustomSection(section) => names.extend(names_in(&section)?),
            _ => {}
        }
    }
    let mut by_name: Vec<usize> = (0..bodies.len()).collect();
    by_name.sort_by_key(|&at| (names.get(&(imported + at as u32)), bodies[at].len()));
    let pieces: Vec<&[u8]> = by_name.iter().map(|&at| bodies[at]).collect();
    let order: Vec<usize> = crate::likeness::order(&pieces).into_iter().map(|at| by_name[at]).collect();
    let mut places = vec![0; bodies.len()];
    for (place, &at) in (0..).zip(&order) {
        places[at] = place;
    }
    let mut module = Module::new();
    Reordering { imported, order, places }.parse_core_module(&mut module, Parser::new(0), wasm)?;
    Ok(module.finish())
}
