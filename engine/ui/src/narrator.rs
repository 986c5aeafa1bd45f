//! Puts a frame's accessibility tree into sentences, for a host that can only pass words on to a screen reader.

use std::collections::HashMap;

use egui::accesskit::{Node, NodeId, Role, Toggled, TreeUpdate};

/// The most text that is spoken at once, since a screen reader could not be stopped halfway.
const MOST_LETTERS: usize = 600;

pub struct Narrator {
    say: fn(&str),
    /// The words of each node of the previous frame.
    known: HashMap<NodeId, String>,
    focus: Option<NodeId>,
}

impl Narrator {
    pub fn install(ctx: &egui::Context, say: fn(&str)) {
        ctx.enable_accesskit();
        ctx.add_plugin(Self { say, known: HashMap::new(), focus: None });
    }

    /// What to say for this frame: labels that appeared as the focus moved, live regions that changed, and last the
    /// focused node if it is newly focused or changed.
    fn sentences(&mut self, tree: &TreeUpdate) -> Vec<String> {
        let mut nodes: Vec<(NodeId, &Node, String)> =
            tree.nodes.iter().map(|(id, node)| (*id, node, words(node))).collect();
        nodes.retain(|(.., words)| !words.is_empty());
        sim::sort_by_key(&mut nodes, |(id, node, _)| {
            (*id == tree.focus, node.bounds().map(|rect| (rect.y0 as i32, rect.x0 as i32)))
        });
        let has_moved = self.focus.replace(tree.focus) != Some(tree.focus);
        let is_told = |(id, node, words): &&(NodeId, &Node, String)| match self.known.get(id) {
            known if *id == tree.focus => has_moved || known != Some(words),
            known if node.live().is_some() => known != Some(words),
            known => known.is_none() && has_moved && node.role() == Role::Label,
        };
        let mut letters = 0;
        let fits = |(id, _, words): &&(NodeId, &Node, String)| {
            letters += words.len();
            letters < MOST_LETTERS || *id == tree.focus
        };
        let sentences = nodes.iter().filter(is_told).filter(fits).map(|(.., words)| words.clone()).collect();
        self.known = nodes.into_iter().map(|(id, _, words)| (id, words)).collect();
        sentences
    }
}

fn words(node: &Node) -> String {
    let number = node.numeric_value().map(|number| number.to_string());
    let tick = (node.toggled() == Some(Toggled::True)).then_some("✓");
    let parts = [node.label(), node.value(), number.as_deref(), tick, node.description()];
    parts.into_iter().flatten().collect::<Vec<_>>().join(" ")
}

impl egui::Plugin for Narrator {
    fn debug_name(&self) -> &'static str {
        "narrator"
    }

    fn output_hook(&mut self, _ctx: &egui::Context, output: &mut egui::FullOutput) {
        let sentences = output.platform_output.accesskit_update.as_ref().map(|tree| self.sentences(tree));
        if let Some((last, others)) = sentences.as_deref().and_then(<[String]>::split_last) {
            let others = others.iter().flat_map(|sentence| [sentence.trim_end_matches('.'), ". "]);
            (self.say)(&others.chain([last.as_str()]).collect::<String>());
        }
    }
}
