//! Puts a WebAssembly module's functions in the order of their names, and then drops the names.
//!
//! The copies of a generic function are nearly alike, but the linker scatters them, and gzip looks back
//! only 32 KB. Side by side they make the download about 3% smaller.

use std::collections::BTreeMap;
use std::convert::Infallible;

use anyhow::{Result, ensure};
use wasm_encoder::reencode::{Error, Reencode};
use wasm_encoder::{CodeSection, FunctionSection, Module};
use wasmparser::{
    CodeSectionReader, CustomSectionReader, FunctionSectionReader, KnownCustom, Name, Parser,
    Payload, TypeRef,
};

type Reencoded<T = ()> = Result<T, Error<Infallible>>;

/// In a mangled name, what follows this differs from one copy of a function to the next.
const HASH_MARK: &str = "17h";

pub fn sorted_for_compression(module: &[u8]) -> Result<Vec<u8>> {
    let mut sorted = Module::new();
    Order::of(module)?.parse_core_module(&mut sorted, Parser::new(0), module)?;
    Ok(sorted.finish())
}

/// Imported functions have the first numbers, and keep them.
struct Order {
    /// By a function's old number.
    new_numbers: Vec<u32>,
    imported: usize,
}

impl Order {
    fn of(module: &[u8]) -> Result<Self> {
        let (mut imported, mut lengths, mut names) = (0, Vec::new(), BTreeMap::new());
        for payload in Parser::new(0).parse_all(module) {
            match payload? {
                Payload::ImportSection(imports) => {
                    for import in imports {
                        imported += usize::from(matches!(import?.ty, TypeRef::Func(_)));
                    }
                }
                Payload::CodeSectionEntry(body) => lengths.push(body.range().len()),
                Payload::CustomSection(section) => names.extend(function_names(&section)?),
                _ => {}
            }
        }
        ensure!(!names.is_empty(), "the module has been stripped of its functions' names");
        let mut old_numbers = Vec::from_iter(0..imported + lengths.len());
        old_numbers[imported..].sort_by_cached_key(|&number| {
            let name = names.get(&(number as u32)).copied().unwrap_or_default();
            let without_hash = name.rsplit_once(HASH_MARK).map_or(name, |(path, _)| path);
            (without_hash, lengths[number - imported])
        });
        let mut new_numbers = vec![0; old_numbers.len()];
        for (new, old) in (0..).zip(old_numbers) {
            new_numbers[old] = new;
        }
        Ok(Self { new_numbers, imported })
    }

    /// For a section that has an item for each of the module's own functions.
    fn arrange<T>(
        &self,
        items: impl IntoIterator<Item = wasmparser::Result<T>>,
    ) -> Reencoded<Vec<T>> {
        let mut by_new_number = BTreeMap::new();
        for (number, item) in self.new_numbers[self.imported..].iter().zip(items) {
            by_new_number.insert(number, item?);
        }
        Ok(by_new_number.into_values().collect())
    }
}

impl Reencode for Order {
    type Error = Infallible;

    fn function_index(&mut self, old: u32) -> Reencoded<u32> {
        Ok(self.new_numbers[old as usize])
    }

    fn parse_function_section(
        &mut self,
        functions: &mut FunctionSection,
        types: FunctionSectionReader,
    ) -> Reencoded {
        for signature in self.arrange(types)? {
            functions.function(signature);
        }
        Ok(())
    }

    fn parse_code_section(
        &mut self,
        code: &mut CodeSection,
        bodies: CodeSectionReader,
    ) -> Reencoded {
        self.arrange(bodies)?.into_iter().try_for_each(|body| self.parse_function_body(code, body))
    }

    fn parse_custom_section(&mut self, _: &mut Module, _: CustomSectionReader) -> Reencoded {
        Ok(())
    }
}

fn function_names<'a>(section: &CustomSectionReader<'a>) -> Result<Vec<(u32, &'a str)>> {
    let KnownCustom::Name(lists) = section.as_known() else { return Ok(Vec::new()) };
    let mut names = Vec::new();
    for list in lists {
        if let Name::Function(functions) = list? {
            for function in functions {
                names.push(function.map(|function| (function.index, function.name))?);
            }
        }
    }
    Ok(names)
}

#[cfg(test)]
mod tests {
    use wasm_encoder::{
        EntityType, ExportKind, ExportSection, Function, ImportSection, NameMap, NameSection,
        TypeSection,
    };

    use super::*;

    /// It imports function 0. Each other one has a type, and calls one function.
    fn module(types_and_calls: &[(u32, u32)], exported: u32) -> Module {
        let (mut types, mut imports) = (TypeSection::new(), ImportSection::new());
        (0..3).for_each(|_| types.ty().function([], []));
        imports.import("page", "now", EntityType::Function(0));
        let (mut functions, mut code) = (FunctionSection::new(), CodeSection::new());
        for &(signature, called) in types_and_calls {
            let mut body = Function::new([]);
            body.instructions().call(called).end();
            functions.function(signature);
            code.function(&body);
        }
        let (mut module, mut exports) = (Module::new(), ExportSection::new());
        exports.export("start", ExportKind::Func, exported);
        module.section(&types).section(&imports).section(&functions);
        module.section(&exports).section(&code);
        module
    }

    #[test]
    fn calls_and_exports_follow_their_functions() {
        let mut scattered = module(&[(2, 2), (0, 3), (1, 0)], 1);
        assert!(sorted_for_compression(scattered.as_slice()).is_err());
        let (mut names, mut functions) = (NameSection::new(), NameMap::new());
        (0..).zip(["z", "c", "a", "b"]).for_each(|(number, name)| functions.append(number, name));
        names.functions(&functions);
        let sorted = sorted_for_compression(scattered.section(&names).as_slice()).unwrap();
        assert_eq!(sorted, module(&[(0, 2), (1, 0), (2, 1)], 3).finish());
    }
}
