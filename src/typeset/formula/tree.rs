//! Walks a parsed formula, to refuse what would take too long and to mend what would be set wrongly.

use std::slice::from_mut;

use ratex_parser::ParseNode;
use ratex_parser::parse_node::{ArrayTag, ProofBranch};

/// This is what the commands around a node ask of it.
#[derive(Clone, Default)]
pub struct Context {
    /// This is the name of a font command, such as `mathbf` or `\textit`.
    pub font: Option<String>,
    doubled: bool,
}

/// Calls `visit` on every list of nodes, before those inside it.
pub fn walk(
    nodes: &mut [ParseNode],
    context: &Context,
    visit: &mut impl FnMut(&mut [ParseNode], &Context),
) {
    visit(nodes, context);
    for node in nodes {
        let mut inner = context.clone();
        match node {
            ParseNode::Font { font, .. } | ParseNode::Text { font: Some(font), .. } => {
                inner.font = Some(font.clone());
            }
            ParseNode::Styling { .. } => inner.font = None,
            ParseNode::Pmb { .. } => inner.doubled = true,
            _ => {}
        }
        children(node).into_iter().for_each(|list| walk(list, &inner, visit));
    }
}

pub fn mend(nodes: &mut [ParseNode]) -> Result<(), String> {
    let mut verdict = Ok(());
    walk(nodes, &Context::default(), &mut |nodes, context| {
        for node in nodes {
            match node {
                // Each `\pmb` draws its contents twice, and once is bold enough.
                ParseNode::Pmb { body, mode, .. } if context.doubled => {
                    *node = group(*mode, std::mem::take(body));
                }
                // Short rows are padded to the longest.
                ParseNode::Array { body: rows, .. } => {
                    let columns = rows.iter().map(Vec::len).max().unwrap_or(0);
                    if rows.len() * columns > 100 + 8 * rows.iter().map(Vec::len).sum::<usize>() {
                        verdict = Err("most cells of a large array are missing".to_owned());
                    }
                }
                // The crates forget the font on their way into a colour.
                ParseNode::Color { body, mode, .. } if let Some(font) = &context.font => {
                    let (mode, inner) = (*mode, Box::new(group(*mode, std::mem::take(body))));
                    body.push(ParseNode::Font { mode, font: font.clone(), body: inner, loc: None });
                }
                _ => {}
            }
        }
    });
    verdict
}

pub fn group(mode: ratex_parser::Mode, body: Vec<ParseNode>) -> ParseNode {
    ParseNode::OrdGroup { mode, body, semisimple: None, loc: None }
}

fn children(node: &mut ParseNode) -> Vec<&mut [ParseNode]> {
    use ParseNode::*;
    fn present<const N: usize>(nodes: [Option<&mut ParseNode>; N]) -> Vec<&mut [ParseNode]> {
        nodes.into_iter().flatten().map(from_mut).collect()
    }
    match node {
        OrdGroup { body, .. }
        | Op { body: Some(body), .. }
        | OperatorName { body, .. }
        | Text { body, .. }
        | Color { body, .. }
        | Styling { body, .. }
        | Sizing { body, .. }
        | LeftRight { body, .. }
        | Phantom { body, .. }
        | MClass { body, .. }
        | Href { body, .. }
        | HBox { body, .. }
        | Pmb { body, .. }
        | Html { body, .. }
        | HtmlMathMl { html: body, .. }
        | Tag { tag: body, .. } => vec![body],
        Font { body, .. }
        | Accent { base: body, .. }
        | AccentUnder { base: body, .. }
        | HorizBrace { base: body, .. }
        | Overline { body, .. }
        | Underline { body, .. }
        | VPhantom { body, .. }
        | Smash { body, .. }
        | Enclose { body, .. }
        | Lap { body, .. }
        | RaiseBox { body, .. }
        | VCenter { body, .. } => present([Some(body)]),
        SupSub { base, sup, sub, .. } => present([base, sup, sub].map(Option::as_deref_mut)),
        GenFrac { numer, denom, .. } => present([Some(numer), Some(denom)]),
        Sqrt { body, index: other, .. } | XArrow { body, below: other, .. } => {
            present([Some(body), other.as_deref_mut()])
        }
        CdArrow { label_above, label_below, .. } => {
            present([label_above, label_below].map(Option::as_deref_mut))
        }
        MathChoice { display, text, script, scriptscript, .. } => {
            vec![display, text, script, scriptscript]
        }
        Array { body, tags, .. } => {
            let tags = tags.iter_mut().flatten().filter_map(|tag| match tag {
                ArrayTag::Explicit(nodes) => Some(nodes),
                ArrayTag::Auto(_) => None,
            });
            body.iter_mut().chain(tags).map(Vec::as_mut_slice).collect()
        }
        ProofTree { tree, .. } => in_proof(tree),
        _ => Vec::new(),
    }
}

fn in_proof(branch: &mut ProofBranch) -> Vec<&mut [ParseNode]> {
    let labels = branch.left_label.iter_mut().chain(&mut branch.right_label);
    let own = labels.chain([&mut branch.conclusion]).map(Vec::as_mut_slice);
    own.chain(branch.premises.iter_mut().flat_map(in_proof)).collect()
}
