// The names that a node's words can take.
import { type Field, type Operation, otherExtras, type Scope } from "../code/language";
import { declaredName, type Graph } from "./model";

/** Variables that are actions' own. A let that is drawn as a wire is reached by its wire. */
export function variablesIn(graph: Graph): string[] {
  const names = [...graph.values()].filter(({ op }) => op.action).map(declaredName);
  return [...new Set(names.filter((name) => name !== undefined))];
}

/** What a word may be chosen from; undefined for one that is typed. */
export function choicesFor(graph: Graph, scope: Scope, op: Operation, field: Field): string[] | undefined {
  const { attributes, otherAttributes } = scope;
  switch (field.type) {
    case "choice":
      return field.choices;
    case "attribute": {
      if (op.kind === "setAttribute") return attributes.filter(({ writable }) => writable).map(({ name }) => name);
      const known =
        op.kind === "attribute" ? attributes : [...(op.kind === "other" ? otherExtras : []), ...otherAttributes];
      return known.map(({ name }) => name);
    }
    case "variable":
      return op.kind === "repeat" ? undefined : variablesIn(graph);
    default:
      return {
        param: scope.params,
        metric: scope.metrics,
        system: scope.systems,
        field: scope.fields,
        entity: scope.entities,
      }[field.type ?? ""];
  }
}

export function takenNames(scope: Scope): string[] {
  return [...scope.params, ...scope.fields, ...scope.attributes.map(({ name }) => name)];
}

/** Why a variable cannot have a name. Keywords and other built-in names are left to the server. */
export function nameRefusal(graph: Graph, scope: Scope, name: string): string | undefined {
  if (!/^[\p{L}_][\p{L}\p{Nd}_]*$/u.test(name)) return "A name has letters, digits and _, with no digit first.";
  const taken = [...takenNames(scope), ...[...graph.values()].map(declaredName)];
  return taken.includes(name) ? `The name “${name}” is taken.` : undefined;
}
