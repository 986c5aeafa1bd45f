//! Starts the host for the platform. In a browser `main` does nothing, and the page calls `browser::start`.

#[cfg(target_arch = "wasm32")]
mod browser;
#[cfg(not(target_arch = "wasm32"))]
mod cli;
#[cfg(not(target_arch = "wasm32"))]
mod desktop;
mod graphics;
#[cfg(not(target_arch = "wasm32"))]
mod system;
mod window;

#[cfg(not(target_arch = "wasm32"))]
fn main() -> std::process::ExitCode {
    cli::run()
}

#[cfg(target_arch = "wasm32")]
fn main() {}
