//! The base pack is built into the program as a whole folder, and Cargo would not notice a new file in it.

fn main() {
    println!("cargo::rerun-if-changed=data");
}
