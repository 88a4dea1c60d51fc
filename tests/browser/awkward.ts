// A table whose names mean something to a page, to a spreadsheet, to Python or to printf.
export const AWKWARD_CLASSES = [
  '"""; raise SystemExit(1) #\\',
  "<img src=x onerror=alert(1)>",
  "=1+1",
];
export const AWKWARD_COLUMNS = ["</text><script>%s", "größe {0} ##id"];

const quoted = (text: string) => `"${text.replaceAll('"', '""')}"`;

export const AWKWARD_TABLE = [
  [...AWKWARD_COLUMNS, "label"].map(quoted).join(),
  ...Array.from({ length: 60 }, (_, n) =>
    [
      (n % 3) + Math.sin(n * n),
      2 * Math.cos(7 * n) - (n % 3),
      quoted(AWKWARD_CLASSES[n % 3]),
    ].join(),
  ),
].join("\n");
