//! Two packs are built into the program as whole folders, and Cargo would not notice a new file in one.

fn main() {
    println!("cargo::rerun-if-changed=data");
    println!("cargo::rerun-if-changed=example");
}
