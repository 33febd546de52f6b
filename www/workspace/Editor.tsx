// The code editor, a wrapper around CodeMirror.

import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { cpp } from "@codemirror/lang-cpp";
import { javascriptLanguage } from "@codemirror/lang-javascript";
import { pythonLanguage } from "@codemirror/lang-python";
import {
  bracketMatching,
  indentOnInput,
  indentUnit,
  LRLanguage,
  syntaxHighlighting,
} from "@codemirror/language";
import {
  Compartment,
  countColumn,
  EditorState,
  type Extension,
  type Line,
  StateEffect,
  StateField,
} from "@codemirror/state";
import { Decoration, EditorView, keymap, lineNumbers, placeholder } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import { parser as javaParser } from "@lezer/java";
import type { Ref } from "preact";
import { useImperativeHandle, useLayoutEffect, useRef } from "preact/hooks";
import type { Language } from "#tools";
import { PATCH_EVENT, patchEditor } from "./patching.ts";

export interface MarkedLine {
  line: number;
  kind: "current" | "fault" | "fixed";
}

export interface EditorHandle {
  /** Edits the text until it equals this one, as one undo step. */
  patch(text: string): void;
}

interface Props {
  handle: Ref<EditorHandle>;
  label: string;
  hint: string;
  /** Only the initial text. To show another program, render a new editor with another `key`. */
  text: string;
  language: Language | undefined;
  /** The editor scrolls to the first mark. While this is undefined, the existing marks move with the text. */
  marks: MarkedLine[] | undefined;
  /** The characters that a patch removes are not counted, since the result is still the same program. */
  onChange(text: string, charactersRemoved: number): void;
  onSubmit(): void;
}

const GRAMMARS: Partial<Record<Language, Extension>> = {
  c: cpp(),
  cpp: cpp(),
  java: LRLanguage.define({ parser: javaParser }),
  python: pythonLanguage,
  javascript: javascriptLanguage,
};

const setMarks = StateEffect.define<MarkedLine[]>();

/** The editor's record of which lines are highlighted. */
const markedLines = StateField.define({
  create: () => Decoration.none,
  update(before, { effects, changes, newDoc }) {
    const marks: MarkedLine[] | undefined = effects.find((effect) => effect.is(setMarks))?.value;
    const marked = ({ line, kind }: MarkedLine) =>
      Decoration.line({ class: `${kind}-line` }).range(newDoc.line(line).from);
    return marks ? Decoration.set(marks.map(marked), true) : before.map(changes);
  },
  provide: (field) => EditorView.decorations.from(field),
});

const TAB_SIZE = 4;

/** A long line wraps to the right of its own indentation. That is a whole number of tabs, which keeps tabs aligned. */
const hangingIndents = EditorView.decorations.compute(["doc"], ({ doc }) => {
  const lines = Array.from({ length: doc.lines }, (_, index) => doc.line(index + 1));
  const hang = ({ text, from }: Line) => {
    const indent = countColumn(text, TAB_SIZE, Math.max(0, text.search(/\S/)));
    const style = `--hang: ${TAB_SIZE * Math.ceil(indent / TAB_SIZE + 0.5)}ch`;
    return Decoration.line({ attributes: { style } }).range(from);
  };
  return Decoration.set(lines.map(hang));
});

/** The part of the editor's configuration that can change: its hint, its label and its language. */
const settings = new Compartment();

export function Editor(props: Props) {
  const { label, hint, text, language, marks } = props;
  const parent = useRef<HTMLDivElement>(null);
  const view = useRef<EditorView>(undefined);
  // The editor is created only once, so its callbacks read the current props from here.
  const latest = useRef(props);
  latest.current = props;
  useImperativeHandle(
    props.handle,
    () => ({ patch: (next) => view.current && patchEditor(view.current, next) }),
    [],
  );

  useLayoutEffect(() => {
    const submit = { key: "Mod-Enter", run: () => latest.current.onSubmit() ?? true };
    const extensions = [
      lineNumbers(),
      EditorView.lineWrapping,
      hangingIndents,
      history(),
      indentOnInput(),
      bracketMatching(),
      indentUnit.of("    "),
      syntaxHighlighting(classHighlighter),
      keymap.of([submit, ...defaultKeymap, ...historyKeymap, indentWithTab]),
      markedLines,
      settings.of([]),
      EditorView.updateListener.of(({ docChanged, changes, state, transactions }) => {
        if (!docChanged || state.doc.toString() === latest.current.text) return;
        let removed = 0;
        changes.iterChangedRanges((from, to) => {
          removed += to - from;
        });
        const isPatch = transactions.some((transaction) => transaction.isUserEvent(PATCH_EVENT));
        latest.current.onChange(state.doc.toString(), isPatch ? 0 : removed);
      }),
    ];
    view.current = new EditorView({
      parent: parent.current ?? undefined,
      state: EditorState.create({ doc: text, extensions }),
    });
    return () => view.current?.destroy();
  }, []);

  useLayoutEffect(() => {
    const own = [placeholder(hint), EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" })];
    view.current?.dispatch({ effects: settings.reconfigure([own, (language && GRAMMARS[language]) ?? []]) });
  }, [label, hint, language]);

  useLayoutEffect(() => {
    const doc = view.current?.state.doc;
    if (!doc || !marks) return;
    const within = marks.filter(({ line }) => line >= 1 && line <= doc.lines);
    const scrolls = within
      .slice(0, 1)
      .map(({ line }) => EditorView.scrollIntoView(doc.line(line).from, { yMargin: 30 }));
    // Scroll in the next frame, when the editor has its size.
    let frame = 0;
    const scroll = () => {
      cancelAnimationFrame(frame);
      frame = requestAnimationFrame(() => view.current?.dispatch({ effects: scrolls }));
    };
    scroll();
    addEventListener("resize", scroll);
    view.current?.dispatch({ effects: setMarks.of(within) });
    return () => {
      cancelAnimationFrame(frame);
      removeEventListener("resize", scroll);
    };
  }, [JSON.stringify(marks)]);

  return <div class="editor" ref={parent} />;
}
