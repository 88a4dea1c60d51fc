// The entry of course/article.js, which the page loads when it first shows a chapter or a lesson.
import { Article } from "./article.ts";
import { dismissTermsOnEscape } from "./terms.ts";
import * as typesetting from "./typeset.ts";

dismissTermsOnEscape(document.body);
window.PosteriorArticle = Article;
window.PosteriorTypeset = typesetting;
window.PosteriorBundles = {};
