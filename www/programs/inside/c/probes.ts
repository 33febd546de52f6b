// Instruments C or C++: inserts probes, which are calls to the hooks in `hooks.h`.

import { Probes, PUTTING, type Span, TAKING } from "../probes.ts";
import {
  bare,
  childrenOf,
  type Node,
  operandsOf,
  referredName,
  someWithin,
  spanOf,
  startOf,
  statementSpan,
  typeOf,
} from "./syntax.ts";

type Scope = number | undefined;

const FUNCTIONS = /^(FunctionDecl|CXXMethodDecl|CXXConstructorDecl|LambdaExpr)$/;
const LOOPS = /^(ForStmt|WhileStmt|DoStmt|CXXForRangeStmt)$/;
/** Nodes that must stay constant expressions, or that are never evaluated. */
const UNPROBED =
  /^(UnaryExprOrTypeTraitExpr|ConstantExpr|StaticAssertDecl|FieldDecl|TypedefDecl|TypeAliasDecl)$/;
const STANDARD = /^std::(queue|priority_queue|stack|deque|vector|list|(unordered_)?(multi)?set)</;
const SIZED = /^std::(vector|deque|array|basic_string|string)\b/;
const NUMBER = /^((unsigned|signed|short|long|int|char|bool|_Bool|float|double) ?)+$/;

const isNumber = (node: Node) => NUMBER.test(typeOf(node).replace(/ ?&+$/, ""));
const isItem = (node: Node) =>
  isNumber(node) || !/[*[(]|^auto|\b(vector|string|basic_string|map|set|function|queue)\b/.test(typeOf(node));

function operands(test: Node): Node[] {
  const node = bare(test);
  const both = operandsOf(node, "&&") ?? operandsOf(node, "||");
  const [negated] = node.opcode === "!" ? childrenOf(node) : [];
  return both?.flatMap(operands) ?? (negated && operands(negated).length > 1 ? operands(negated) : [node]);
}

class Prober extends Probes {
  readonly #text: string;
  /** The offsets of the functions already instrumented. A template is in the tree once per instantiation. */
  readonly #seen = new Set<number | undefined>();
  /** The names of the variables that each value is unpacked into. */
  readonly #bound = new Map<Node, string[]>();

  constructor(text: string, tree: Node, own: Span) {
    super(text, own.start);
    this.#text = text;
    for (const node of childrenOf(tree)) {
      const start = startOf(node) ?? -1;
      if (start >= own.start && start < own.end) this.#declaration(node);
    }
  }

  #span(node: Node | undefined) {
    return spanOf(node, this.#text);
  }

  #declaration(node: Node, name = "") {
    if (FUNCTIONS.test(node.kind ?? "")) this.#function(node, node.name ?? name);
    else if (!node.isImplicit)
      for (const child of childrenOf(node)) this.#declaration(child, node.name ?? name);
  }

  #function(node: Node, name: string) {
    const body = childrenOf(node).findLast(({ kind }) => kind === "CompoundStmt");
    const span = this.#span(body);
    // Skip comparators, because their conditions are not part of the search.
    if (
      !body ||
      !span ||
      node.isImplicit ||
      node.constexpr ||
      /^(operator|cmp|comp)/i.test(name) ||
      this.#seen.has(span.start)
    )
      return;
    this.#seen.add(span.start);
    const parameters: Node[] = [];
    someWithin(
      node,
      (inner) =>
        inner === body ||
        (inner.kind === "ParmVarDecl" && !parameters.push(inner)) ||
        inner.kind === "CompoundStmt",
    );
    const isOwn = (inner: Node) =>
      /Ref|Lookup|Member/.test(inner.kind ?? "") && [name, "self"].includes(referredName(inner));
    let scope: Scope;
    if (name && someWithin(body, isOwn)) {
      const names = parameters.filter(isItem).flatMap((parameter) => parameter.name ?? []);
      scope = this.add("call", startOf(node) ?? span.start, undefined, name, names);
      const values = names.map((one) => `mz_values(${one});`).join("");
      const frame = `int mz_frame __attribute__((cleanup(mz_leave))) = ${this.add("leave", span.start, scope)};`;
      this.wrap(span, `{if(mz_on[${scope}]){${values}mz_event(${scope},0);}${frame}`, "}");
    }
    this.#visit(body, scope);
  }

  #visit(node: Node, scope: Scope, name = ""): unknown {
    const kind = node.kind ?? "";
    if (UNPROBED.test(kind) || node.constexpr || node.storageClass === "static") return;
    if (kind === "CXXRecordDecl") return this.#declaration(node);
    if (kind === "LambdaExpr") return this.#function(node, name);
    if (LOOPS.test(kind)) return this.#loop(node, scope);
    if (operandsOf(node, "[]")) return this.#subscript(node, scope);
    if (this.#assignment(node, scope)) return;
    if (kind === "IfStmt") this.#if(node, scope);
    if (kind === "CXXMemberCallExpr" || kind === "CallExpr") this.#call(node, scope);
    const [first, ...bindings] = childrenOf(node);
    if (kind === "DecompositionDecl" && first) {
      const [copied] = bare(first).kind === "CXXConstructExpr" ? childrenOf(bare(first)) : [];
      this.#bound.set(
        bare(copied ?? first),
        bindings.flatMap((binding) => binding.name ?? []),
      );
      return this.#visit(first, scope);
    }
    if (node.opcode === "&" && first && operandsOf(bare(first), "[]"))
      return this.#subscript(bare(first), scope, 1);
    for (const child of childrenOf(node)) this.#visit(child, scope, kind === "VarDecl" ? node.name : name);
  }

  #loop(node: Node, scope: Scope) {
    const children = childrenOf(node);
    const body = (node.kind === "DoStmt" ? children[0] : children.at(-1)) as Node;
    const [whole, inner] = [statementSpan(node, this.#text), statementSpan(body, this.#text)];
    // A loop and its body start at the same offset when both come from one macro.
    if (!whole || !inner || whole.start === inner.start) return this.#visit(body, scope);
    const turn = this.add("turn", whole.start, scope);
    let opening = `{mz_event(${turn},0);`;
    if (node.kind === "CXXForRangeStmt") opening += this.#takenInTurn(children, whole, turn);
    this.wrap(whole, "{", `mz_event(${this.add("leave", whole.start, turn)},0);}`);
    this.wrap(inner, opening, "}");
    for (const child of node.kind === "CXXForRangeStmt" ? [body] : children)
      this.#visit(child, child === body ? turn : scope);
  }

  #takenInTurn(parts: Node[], loop: Span, turn: number) {
    const range = this.#span(childrenOf(childrenOf(parts[1])[0])[0]);
    const [variable = {}] = childrenOf(parts.at(-2));
    const names = (variable.kind === "VarDecl" ? [variable] : childrenOf(variable).slice(1)).flatMap(
      ({ name }) => name ?? [],
    );
    if (!range || !/^\w+$/.test(this.nameOf(range))) return "";
    const site = this.add("take", loop.start, turn, this.nameOf(range), names);
    return `if(mz_on[${site}]){${names.map((name) => `mz_values(${name});`).join("")}mz_event(${site},0);}`;
  }

  #if(node: Node, scope: Scope) {
    const test = childrenOf(node)[Number(node.hasInit ?? 0)];
    for (const operand of !test || node.hasVar || node.isConstexpr ? [] : operands(test)) {
      const span = this.#span(operand);
      if (span)
        this.wrap(span, `mz_test(${this.add("test", span.start, scope, this.textOf(span))},(`, ")?1:0)");
    }
  }

  #call(node: Node, scope: Scope) {
    const [callee = {}, ...given] = childrenOf(node);
    const [verb, whole] = [referredName(callee), this.#span(node)];
    const owner = node.kind === "CXXMemberCallExpr" ? childrenOf(callee)[0] : undefined;
    const [container, isStandard] = [this.#span(owner), owner && typeOf(bare(owner)).startsWith("std::")];
    if (!whole || (owner && !container) || /^(__|std::)|_heap$|popcount/.test(verb)) return;
    const name = container ? this.nameOf(container) : "queue";
    const see = (span: Span, site: number, isKey: number, keys: number) =>
      this.wrap(span, `mz_see(${site},${isKey},${keys},`, ")");
    const spans = given
      .filter((one) => isItem(one) && !someWithin(one, ({ kind }) => kind === "CXXDefaultArgExpr"))
      .map((one) => this.#span(one));
    const canSee = spans.length > 0 && spans.every((span) => span && this.#text[span.start] !== "{");
    const seeAll = (site: number, sign: number) =>
      spans.forEach(
        (span, index) =>
          void (span && see(span, site, 1, index === spans.length - 1 ? sign * spans.length : 0)),
      );
    if (!isStandard && PUTTING.test(verb)) {
      if (canSee)
        seeAll(
          this.add(
            "put",
            whole.start,
            scope,
            name,
            spans.map((span) => this.textOf(span as Span)),
          ),
          -1,
        );
    } else if (
      isStandard
        ? /^(front|top|back)$/.test(verb)
        : TAKING.test(verb) && isItem(node) && typeOf(node) !== "void"
    ) {
      see(whole, this.add("take", whole.start, scope, name, this.#bound.get(node)), 0, 0);
    } else if (/^(count|find|contains)$/.test(verb) && isStandard && canSee) {
      seeAll(this.add("read", whole.start, scope, name), 1);
    } else if (owner && container && STANDARD.test(typeOf(bare(owner))) && !callee.isArrow) {
      const isList = /^std::(vector|deque|list)/.test(typeOf(bare(owner)));
      if (
        !(isList ? /^(push|emplace)_(back|front)$/ : /^(push|emplace|insert)$/).test(verb) ||
        (verb === "insert" && given.length > 1)
      )
        return;
      const parts = this.textOf({ start: container.end, end: whole.end })
        .replace(/^.*?\(|make_\w+|[{}() ]/g, "")
        .split(",");
      this.wrap(container, `mz_put(${this.add("put", whole.start, scope, name, parts)},`, ")");
    }
  }

  /** Splits `a[i][j]` into the array and one link per subscript, with the span between its brackets. */
  #chain(node: Node): { array: Node; links: { base: Node; index: Node; span: Span }[] } {
    const [base, index] = operandsOf(bare(node), "[]") ?? [];
    const [whole, before] = [this.#span(bare(node)), this.#span(base)];
    if (!base || !index || !whole || !before || this.#text[whole.end - 1] !== "]")
      return { array: node, links: [] };
    const { array, links } = this.#chain(base);
    const span = { start: this.#text.indexOf("[", before.end) + 1, end: whole.end - 1 };
    return { array, links: [...links, { base: bare(base), index, span }] };
  }

  /** Returns an expression for an array's length, unless evaluating it could have side effects. */
  #length(array: Node, spare: number) {
    const [type, span] = [typeOf(array), this.#span(array)];
    const fixed = /^[^[(]*\[(\d+)\]/.exec(type)?.[1];
    if (fixed) return `${Number(fixed) + spare}`;
    if (!span || /\+\+|--|[=("']|\/[/*]/.test(this.textOf(span))) return undefined;
    if (/^[^[(]*\[[^\]]/.test(type))
      return `sizeof(${this.textOf(span)})/sizeof(*${this.textOf(span)})+${spare}`;
    return SIZED.test(type)
      ? `(${this.textOf(span)}).size()+${spare || Number(/^std::(basic_)?string/.test(type))}`
      : undefined;
  }

  #probeChain(node: Node, scope: Scope, probe: "read" | "write", spare: number, fields?: string[]) {
    const { array, links } = this.#chain(node);
    const name = this.#span(array);
    if (!links.length || !name || links.some(({ span }) => /^\s*\{/.test(this.textOf(span))))
      return undefined;
    const site = this.add(probe, name.start, scope, this.nameOf(name), fields);
    const wrapIndices = () => {
      for (const link of links) {
        const isLast = link === links.at(-1);
        const length = this.#length(link.base, isLast ? spare : 0);
        this.wrap(link.span, `mz_see(${site},1,${isLast && probe === "read" ? links.length : 0},`, ")");
        this.wrap(link.span, length ? `mz_index(${site},${length},(` : "(", length ? "))" : ")");
      }
      for (const child of [array, ...links.map(({ index }) => index)]) this.#visit(child, scope);
    };
    return { site, keys: links.length, wrapIndices };
  }

  /** `extraLength` is 1 under `&`, because an address may point one past the end. */
  #subscript(node: Node, scope: Scope, spare = 0) {
    const probed = this.#probeChain(node, scope, "read", spare, this.#bound.get(node));
    if (probed) probed.wrapIndices();
    else for (const child of childrenOf(node)) this.#visit(child, scope);
  }

  /** Instruments an assignment to an array element. Returns false for any other node. */
  #assignment(node: Node, scope: Scope) {
    const [[target, value], whole] = [operandsOf(node, "=") ?? [], this.#span(node)];
    if (!target || !value || !whole) return false;
    const member = bare(target).kind === "MemberExpr" ? bare(target) : undefined;
    const probed = this.#probeChain(
      childrenOf(member)[0] ?? target,
      scope,
      "write",
      0,
      member && [member.name ?? ""],
    );
    if (!probed) return false;
    this.wrap(whole, `mz_see(${probed.site},0,${probed.keys},`, ")");
    probed.wrapIndices();
    this.#visit(value, scope);
    return true;
  }
}

/** `userCode` is the part of the text that the user wrote. Offsets count bytes, so the text must be ASCII. */
export const withProbes = (text: string, tree: Node, own: Span): Probes => new Prober(text, tree, own);
