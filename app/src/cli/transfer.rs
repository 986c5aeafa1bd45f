//! `pelihalli export` and `pelihalli import`.

use std::path::PathBuf;

use arcade::transfer;
use pollster::block_on;
use serde_json::json;
use store::FolderStore;

use super::output::{in_english, print_report, tell};
use super::{Failure, files};

#[derive(clap::Args)]
pub(super) struct Arguments {
    file: PathBuf,
    #[arg(long)]
    json: bool,
}

pub(super) fn export(Arguments { file, json }: &Arguments, store: &FolderStore) -> Result<(), Failure> {
    let packed =
        store::fill_privately(file, |output| block_on(store::pack(store, &arcade::documents(), output)))
            .map_err(|cause| Failure::Failed(format!("could not export to {}: {cause}", file.display())))?;
    if !packed.left_out.is_empty() {
        tell(&format!("warning: {}", in_english(&transfer::left_out(&packed.left_out))));
    }
    print_report(
        &json!({ "records": packed.records, "documents": packed.documents, "left_out": packed.left_out }),
        *json,
    )
}

pub(super) fn import(Arguments { file, json }: &Arguments, store: &FolderStore) -> Result<(), Failure> {
    let unpacked = files::read_as(file, |bytes| block_on(store::unpack(store, &arcade::documents(), bytes)));
    let unpacked =
        unpacked.map_err(|cause| Failure::Failed(format!("could not import {}: {cause}", file.display())))?;
    for kept in transfer::imported(&unpacked).skip(1) {
        tell(&in_english(&kept));
    }
    print_report(
        &json!({ "records": unpacked.records, "documents": unpacked.documents, "kept": unpacked.kept }),
        *json,
    )
}
