// A lesson's Markdown as HTML that runs nothing and loads nothing. It needs no DOM.
import MarkdownIt, { type Token } from "markdown-it";
import { COLOURS, dialect } from "./dialect.ts";
import { mathmlOf } from "./formula.ts";

export interface Context {
  /** From a whole token, such as "@p:%", to its finished text. */
  values: Record<string, string>;
  /** From a key to its definition, in inline Markdown. */
  terms: Record<string, string>;
  addressOf(chapter: string, section?: string): string;
}

interface Rendering {
  context: Context;
  /** What ends each link that is open. */
  closers: string[];
}

const md = new MarkdownIt("commonmark", { html: false, xhtmlOut: false });
md.enable("table").use(dialect);
// Every address is parsed as it stands, and `linkTags` decides what becomes of it.
md.validateLink = () => true;
md.normalizeLink = (address) => address;

export const escapeHtml = md.utils.escapeHtml;

function outsideLink(address: string): [string, string] {
  return /^(https?:\/\/|mailto:)/i.test(address)
    ? [`<a href="${escapeHtml(address)}" target="_blank" rel="noopener noreferrer">`, "</a>"]
    : ["", ""];
}

/** A link that leads nowhere known leaves just its words. */
function linkTags(address: string, context: Context): [string, string] {
  const [, scheme, name = ""] = /^(\w+):(.+)$/.exec(address) ?? [];
  if (scheme === "colour" && COLOURS.includes(name)) {
    return [`<span class="colour-${name}">`, "</span>"];
  }
  if (scheme === "term" && Object.hasOwn(context.terms, name)) {
    // Definitions may name each other, so the terms within one stay plain.
    const definition = typesetInline(context.terms[name] ?? "", { ...context, terms: {} });
    const spoken = escapeHtml(spokenText(context.terms[name] ?? "", context));
    return [
      `<span class="term" tabindex="0" role="term" aria-description="${spoken}">`,
      `<span class="definition" role="note">${definition}</span></span>`,
    ];
  }
  if (scheme === "chapter") {
    const [chapter = "", section] = name.split("/");
    return [`<a href="${escapeHtml(context.addressOf(chapter, section))}">`, "</a>"];
  }
  return outsideLink(address);
}

function formula(tex: string, display: boolean, { values }: Context): string {
  const html =
    mathmlOf(tex, display, values) ??
    `<code class="bad-tex" title="This formula could not be typeset">${escapeHtml(tex.trim())}</code>`;
  return display
    ? `<span class="formula" tabindex="0" role="group" aria-label="Formula">${html}</span>`
    : html;
}

function plainText(tokens: Token[], values: Context["values"]): string {
  const textOf = ({ type, content }: Token) =>
    type === "softbreak" ? " " : ((type === "live" ? values[content] : undefined) ?? content);
  return tokens.map(textOf).join("");
}

/** An attribute holds no MathML, so a formula stays TeX, less the signs that would be read aloud. */
function spokenText(markdown: string, context: Context): string {
  const [inline] = md.parseInline(markdown, {});
  return plainText(inline?.children ?? [], context.values)
    .replaceAll("\\mid", "given")
    .replace(/\\[,;!]?/g, " ")
    .replaceAll("{", "(")
    .replaceAll("}", ")");
}

function cell(token: Token): string {
  const side = /right|center/.exec(token.attrGet("style") ?? "")?.[0];
  return side ? `<${token.tag} class="align-${side}">` : `<${token.tag}>`;
}

function code(token: Token): string {
  return `<pre tabindex="0"><code>${escapeHtml(token.content)}</code></pre>\n`;
}

const rules: Record<string, (token: Token, rendering: Rendering) => string> = {
  formula: (token, { context }) => formula(token.content, false, context),
  display_formula: (token, { context }) => formula(token.content, true, context),
  live({ content }, { context }) {
    const value = context.values[content];
    return value === undefined ? content : `<span class="live">${escapeHtml(value)}</span>`;
  },
  link_open(token, { context, closers }) {
    const [opener, closer] = linkTags(token.attrGet("href") ?? "", context);
    closers.push(closer);
    return opener;
  },
  link_close: (_, { closers }) => closers.pop() ?? "",
  image(token, { context, closers }) {
    const address = token.attrGet("src") ?? "";
    const alt = escapeHtml(plainText(token.children ?? [], context.values));
    if (/^data:image\/(png|jpeg|gif|webp)[;,]/.test(address)) {
      return `<img src="${escapeHtml(address)}" alt="${alt}">`;
    }
    const [opener, closer] = closers.length > 0 ? ["", ""] : outsideLink(address);
    return opener + (alt || "Picture") + closer;
  },
  table_open: () => '<div class="table" tabindex="0" role="group" aria-label="Table"><table>',
  table_close: () => "</table></div>\n",
  th_open: cell,
  td_open: cell,
  fence: code,
  code_block: code,
};
for (const [type, rule] of Object.entries(rules)) {
  md.renderer.rules[type] = (tokens, i, _, rendering) => rule(tokens[i] as Token, rendering);
}

/** One element for each top-level block. */
export function typeset(markdown: string, context: Context): string[] {
  const rendering: Rendering = { context, closers: [] };
  const blocks: string[] = [];
  let block: Token[] = [];
  for (const token of md.parse(markdown, rendering)) {
    block.push(token);
    if (token.level > 0 || token.nesting > 0) continue;
    blocks.push(md.renderer.render(block, md.options, rendering).trim());
    block = [];
  }
  return blocks;
}

export function typesetInline(markdown: string, context: Context): string {
  return md.renderInline(markdown, { context, closers: [] } satisfies Rendering);
}
