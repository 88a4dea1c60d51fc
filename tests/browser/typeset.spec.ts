import { AxeBuilder } from "@axe-core/playwright";
import { expect, type Page, test } from "@playwright/test";
import { COLOURS } from "../../web/course/dialect.ts";
import { type Context, typeset, typesetInline } from "../../web/course/typeset.ts";
import { courseFonts } from "../../web/tools/course-fonts.ts";
import { type Published, staticCourse } from "../../web/tools/static-course.ts";

const tex = String.raw;
const context: Context = {
  values: { "@p:%": "77%", "@w": "−4.8", "@f:/": "1/6", "@tiny": "1.2 × 10⁻⁵", "@later": "…" },
  terms: { score: "The value $h = wx + b$ of the line, which may be *any* [number](term:score)." },
  addressOf: (chapter, section) => `#${chapter}:${section}`,
};
const html = (markdown: string) => typeset(markdown, context).join("");
const inline = (markdown: string) => typesetInline(markdown, context);

test("each top-level block is one string, and only those with a changed number change", () => {
  const text = "## A\n\nIt is @w.\n$$\na\n- b\n$$\n- one\n- two\n\n---";
  const before = typeset(text, context);
  const after = typeset(text, { ...context, values: { "@w": "1" } });
  expect(before.map((block) => /^<(\w+)/.exec(block)?.[1]).join()).toBe("h2,p,span,ul,hr");
  expect(before.map((block, i) => block === after[i])).toEqual([true, false, true, true, true]);
});

test("dollars that are no formula stay, and bad TeX shows its source", () => {
  expect(inline(tex`$5 and $6, or \$x\$`)).toBe("$5 and $6, or $x$");
  expect(inline("$5, or `$x$`")).toBe("$5, or <code>$x$</code>");
  expect(html("$$ open\n\nnext")).toBe("<p>$$ open</p><p>next</p>");
  expect(inline(tex`$\frac{<$`)).toMatch(/^<code class="bad-tex".*>\\frac\{&lt;<\/code>$/);
  expect(inline(tex`$\def\a{\a\a}\a$`)).toContain("bad-tex");
  expect(html(tex`So $$a*b*c$$ and \[d\] and \(e\).`).match(/<math/g)).toHaveLength(3);
});

test("live numbers are replaced in text and formulas, but not in code or addresses", () => {
  expect(inline("@p:% `@w` me@w \\@w @other")).toBe(
    '<span class="live">77%</span> <code>@w</code> me@w @w @other',
  );
  expect(inline("$@f:/$")).toMatch(/<mfrac class="live"><mn>1<\/mn><mn>6</);
  expect(inline("$e^@w$")).toMatch(/<msup><mi>e<\/mi><mrow class="live[^>]*>.*4\.8/);
  expect(inline("$@tiny$")).toMatch(/<msup><mn>10<\/mn>.*−.*5/);
  expect(inline(tex`$\text{is @p:% now} @later$`).match(/class="live"/g)).toHaveLength(2);
  expect(inline("$@other:% + 1$")).toMatch(/@other:%.*<mn>1/);
  expect(inline(tex`$\textcolor{orange}{x + @w}$`)).toMatch(/colour-orange.*live/);
});

test("folds nest, and all other HTML is text", () => {
  const fold = (body: string) => `<details>\n<summary>*Why*</summary>\n${body}\n</details>`;
  const blocks = typeset(`Before\n${fold(fold("```\n</details>\n```"))}\nAfter`, context);
  expect(blocks).toHaveLength(3);
  expect(blocks[1]?.match(/<summary><em>Why/g)).toHaveLength(2);
  expect(blocks[1]).toContain("<code>&lt;/details&gt;");
  expect(html("<details>\n<b>x</b>")).toBe("<p>&lt;details&gt;\n&lt;b&gt;x&lt;/b&gt;</p>");
});

test("links lead only to chapters, the web and mail, and nothing is loaded", () => {
  expect(inline("[a](chapter:odds/two)")).toBe('<a href="#odds:two">a</a>');
  expect(inline("[a](https://example.org)")).toContain('target="_blank" rel="noopener');
  expect(inline("[a](javascript:x) [b](term:constructor) [c](colour:x) [d](//x)")).toBe("a b c d");
  expect(inline("![a](data:image/png;base64,AA)")).toMatch(/^<img /);
  expect(inline("![a](data:image/svg+xml,x)")).toBe("a");
  expect(inline("![a](https://example.org/a.png)")).toMatch(/^<a /);
  for (const command of [
    tex`\includegraphics{https://example.org/a.png}`,
    tex`\href{https://example.org}{a}`,
    tex`\style{color:red}{a}`,
    tex`\class{definition}{a}`,
    tex`a\label{stage}\ref{b}`,
    tex`\colorbox{red}{a}`,
  ]) {
    expect(inline(`$$${command}$$`)).not.toMatch(/<img| (src|href|style|id)=|"definition"/);
  }
});

const chapter: Published = {
  id: "logistic",
  title: "Logistic regression",
  summary: "Bend a straight line into a probability, and learn its weights from examples.",
  introduction: "",
  terms: context.terms,
  steps: [
    {
      id: "sigmoid",
      title: "From a score to a probability",
      text: tex`Keep the line, but call its value a [score](term:score). A student with $h = @w$ and $\hat y = f'(x_n)$ passes with chance @p:%.
$$\sigma(h) = \frac{1}{1 + e^{-h}} = @f:/ \ne @tiny$$
<details>
<summary>Why this *curve*?</summary>

The odds are $e^h$.
</details>

| Class | Chance $p$ |
|---|--:|
| [failed](colour:blue) | 23% |
| [passed](colour:orange) | @p:% |`,
      values: context.values,
      after: "",
      figures: [
        {
          title: "The sigmoid",
          summary: "It rises from 0 to 1.",
          svg: '<svg width="640" height="240" viewBox="0 0 640 240" role="img"><title>The sigmoid</title><rect width="640" height="240" fill="#fff"/><path d="M30 210C420 210 220 30 610 30" fill="none" stroke="#000"/></svg>',
        },
      ],
      task: {
        question: "When is passing as likely as failing?",
        choices: ["At $h = 0$", "Never"],
        hint: "Solve $e^{-h} = 1$.",
        explanation: "Then the odds are even.",
        answer: "At h = 0",
        solved: context.values,
      },
    },
    {
      id: "more",
      title: "Reading the curve",
      text: tex`$$\begin{aligned} \hat{\mathbf w} &= \argmax_{\mathbf w} \prod_{n=1}^N \textcolor{blue}{p(y_n \mid \mathbf x_n)} \, \mathcal N(\mathbf w; \boldsymbol\mu, \Sigma) \\ &= \left[\sum_n \sqrt{\frac{a}{b}}\right] + \begin{pmatrix} 1 & 2 \\ 3 & 4 \end{pmatrix} + \begin{cases} 1 & \text{if } x > 0 \\ 0 & \text{otherwise} \end{cases} + \boxed{\overline{x}} \underbrace{a + b}_{c} \end{aligned}$$

${COLOURS.map((name) => `[${name}](colour:${name})`).join(" ")}`,
      values: {},
      after: "",
      figures: [],
      task: {
        question: COLOURS.map((name) => `[${name}](colour:${name})`).join(" "),
        choices: [],
        hint: "",
        explanation: "",
        answer: "",
        solved: {},
      },
    },
  ],
};

let fonts: Promise<Map<string, Buffer>> | undefined;

/** Under a strict policy. Gives the errors that the browser reports. */
async function openCourse(page: Page, name: string): Promise<string[]> {
  fonts ??= courseFonts();
  const next = { ...chapter, id: "next", title: "Softmax" };
  const files = new Map([...staticCourse([chapter, next]), ...(await fonts)]);
  const errors: string[] = [];
  page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  await page.route("**/*", (route) => {
    const file = route.request().url().split("/").at(-1) ?? "";
    const policy =
      "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; img-src data:";
    return route.fulfill({
      body: files.get(file),
      contentType: `text/${file.split(".")[1].replace(/^js$/, "javascript")}`,
      headers: { "Content-Security-Policy": policy },
    });
  });
  await page.goto(`http://course.test/course/${name}`);
  await page.evaluate(() => document.fonts.ready);
  return errors;
}

for (const [width, colorScheme] of [
  [1440, "light"],
  [390, "dark"],
] as const) {
  test(`the static course passes axe and fits ${width} px, ${colorScheme}`, async ({ page }) => {
    await page.setViewportSize({ width, height: 800 });
    await page.emulateMedia({ colorScheme });
    const errors = await openCourse(page, "index.html");
    expect(errors).toEqual([]);
    expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
    errors.length = 0;
    await page.getByRole("link", { name: "Logistic regression" }).click();
    await page.getByText("Hint").click();
    await expect(page.locator(".bad-tex")).toHaveCount(0);
    expect(errors).toEqual([]);
    expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
    await page.locator(".term").focus();
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
    const live = page.getByRole("link", { name: "Try it live" });
    expect(await live.evaluateAll((links) => links.map((a) => a.getAttribute("href")))).toEqual([
      "../index.html#chapter=logistic/sigmoid",
      "../index.html#chapter=logistic/more",
    ]);
    await page.screenshot({ path: test.info().outputPath("chapter.png"), fullPage: true });
    await page.getByRole("link", { name: "Next Softmax" }).click();
    await expect(page.getByRole("link", { name: "Previous Logistic" })).toBeVisible();
  });
}

test("a definition shows on hover and focus, can be hovered, and yields to Escape", async ({
  page,
}) => {
  await openCourse(page, "logistic.html");
  const definition = page.locator(".definition");
  await expect(definition).toBeHidden();
  // It waits a moment, so a pointer that only crosses the term reaches what lies below.
  await definition.evaluate((element) =>
    element.style.setProperty("animation-play-state", "paused"),
  );
  await page.locator(".term").hover();
  await expect(definition).toBeHidden();
  await definition.evaluate((element) => element.getAnimations()[0].finish());
  await definition.hover();
  await page.keyboard.press("Escape");
  await expect(definition).toBeHidden();
  await page.locator(".term").focus();
  await expect(definition).toBeVisible();
});

test("folds are open in print", async ({ page }) => {
  await openCourse(page, "logistic.html");
  const height = () =>
    page
      .locator("details")
      .first()
      .evaluate((fold) => fold.clientHeight);
  const closed = await height();
  await page.emulateMedia({ media: "print" });
  expect(await height()).toBeGreaterThan(closed);
  await page.pdf({ path: test.info().outputPath("chapter.pdf") });
});
