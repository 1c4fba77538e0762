// Colouring only: what a program means is decided by the server's parser.
import { StreamLanguage } from "@codemirror/language";
import { tags } from "@lezer/highlight";

type Rule = [pattern: RegExp, token: string | null];

const comment: Rule = [/^\/\/.*/, "comment"];
const string: Rule = [/^"(?:[^"\\]|\\.)*"?/, "string"];
const number: Rule = [/^(?:0x[\da-f]+|(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?)[fiu]?/i, "number"];
const call: Rule = [/^[a-z_]\w*(?:\.\w+)?(?=\()/i, "call"];
const name: Rule = [/^[\p{L}_][\p{L}\d_]*/u, null];

function keywords(words: string): Rule {
  return [new RegExp(`^(?:${words.replaceAll(" ", "|")})\\b`), "keyword"];
}

function language(rules: Rule[]) {
  return StreamLanguage.define({
    startState: () => ({ inComment: false, depth: 0 }),
    token(stream, state) {
      if (state.inComment || stream.match("/*")) {
        state.inComment = !stream.match(/^.*?\*\//);
        if (state.inComment) stream.skipToEnd();
        return "comment";
      }
      const rule = rules.find(([pattern]) => stream.match(pattern));
      if (rule) return rule[1];
      const character = stream.next() ?? "";
      if ("{[(".includes(character)) state.depth++;
      if ("}])".includes(character)) state.depth = Math.max(0, state.depth - 1);
      return null;
    },
    indent: (state, after, context) => (state.depth - (/^[}\])]/.test(after) ? 1 : 0)) * context.unit,
    tokenTable: { call: tags.function(tags.variableName) },
    languageData: { commentTokens: { line: "//" }, indentOnInput: /^\s*[}\]]$/ },
  });
}

export const programSyntax = language([
  comment,
  string,
  [/^#[\da-f]+/i, "number"],
  number,
  keywords("let if else for in break sync"),
  [/^(?:true|false|pi|inf)\b/, "number"],
  call,
  name,
]);

export const sceneSyntax = language([
  comment,
  [/^"(?:[^"\\]|\\.)*"(?=\s*:)/, "propertyName"],
  string,
  number,
  keywords("true false null"),
]);

export const shaderSyntax = language([
  comment,
  [/^@\w+/, "string"],
  number,
  keywords("fn let var const struct return if else for loop while break continue switch case default true false"),
  [/^(?:[fiu]32|bool|vec[234][fiu]?|array|atomic|ptr)\b/, "propertyName"],
  call,
  name,
]);
