import { ENTRY, EXIT } from '@skein/flow'
import {
  ArrowUpRight,
  Cable,
  ClipboardPaste,
  Copy,
  CopyPlus,
  Maximize2,
  Move,
  Network,
  PanelLeft,
  Plus,
  Scan,
  Scissors,
  Search,
  SlidersHorizontal,
  SquareDashed,
  StickyNote,
  Trash2,
} from 'lucide-react'
import { flushSync } from 'react-dom'
import { lacks } from '../../../api/rights.ts'
import type { Command } from '../../../ui/commands.ts'
import { showInspector } from '../../assistant/store.ts'
import { selectNode, selectNodes, useSelectionStore } from '../../draft/index.ts'
import { ask, CANVAS, toggleExpanded } from '../canvas-state.ts'
import { tidy } from '../gestures/arrange.ts'
import {
  copyText,
  cutSelection,
  deleteSelection,
  duplicateSelection,
  pasteText,
  withClipboard,
} from '../gestures/clipboard.ts'
import { DIRECTIONS, focusNode, moveSelection } from '../gestures/keyboard.ts'
import { onlyNode, selectedSteps } from '../gestures/selected.ts'
import type { View } from '../gestures/use-view.ts'
import { getNesting } from '../scene.ts'
import { FRAME_COMMANDS, FRAME_KEYBOARD_COMMANDS, GROUPING_COMMANDS } from './group-commands.ts'
import { togglePalette } from './palette.tsx'

const callee = () => getNesting().card(onlyNode() ?? '')?.callee
const onlyEdge = () =>
  useSelectionStore.getState().edges.length === 1 ? useSelectionStore.getState().edges[0] : undefined

const needsSteps = () => selectedSteps().length === 0 && 'Select a step first'
const needsOneStep = () => (!onlyNode() || selectedSteps().length === 0) && 'Select one step first'
const needsSubAgent = () => !callee() && 'Select a Sub-agent node first'

const FIELDS = 'input, textarea, [contenteditable="true"], [role="combobox"]'

export function focusInspector(): void {
  // The assistant may stand in front of it.
  flushSync(showInspector)
  const inspector = document.querySelector('aside[aria-label="Inspector"]')
  const first = inspector?.querySelector<HTMLElement>(FIELDS) ?? inspector?.querySelector('button')
  first?.focus()
}

const copy = (after?: () => void) => withClipboard((clipboard) => clipboard.writeText(copyText()).then(after))

const LOOKING = new Set(['expand', 'fold', 'open-agent', 'copy', 'find', 'select-all', 'fit'])

/** These change nothing before a further choice, and the empty canvas invites the first from anywhere. */
const HARMLESS = new Set([...LOOKING, 'add-node', 'palette'])

const guarded = (command: Omit<Command, 'group'>) => ({
  ...command,
  disabled: (!LOOKING.has(command.id) && lacks('drafts:write')) || command.disabled,
  within: HARMLESS.has(command.id) ? undefined : CANVAS,
})

/** What can be done to the selection. The context menu offers those that apply. */
export function selectionCommands(openAgent: (slug: string) => void): Command[] {
  const commands: Omit<Command, 'group'>[] = [
    ...GROUPING_COMMANDS,
    ...FRAME_COMMANDS,
    {
      id: 'connect',
      title: 'Connect…',
      icon: Cable,
      shortcut: 'c',
      keywords: ['wire', 'map'],
      disabled: () => (!onlyNode() || onlyNode() === EXIT) && 'Select the node to connect from',
      run: () => ask({ ask: 'connect', node: onlyNode() ?? ENTRY }),
    },
    {
      id: 'expand',
      title: 'Look inside',
      icon: Maximize2,
      shortcut: 'e',
      keywords: ['expand', 'collapse'],
      disabled: needsSubAgent,
      run: () => toggleExpanded(onlyNode() ?? ''),
    },
    {
      id: 'open-agent',
      title: 'Open the sub-agent',
      icon: ArrowUpRight,
      shortcut: 'o',
      disabled: needsSubAgent,
      run: () => openAgent(callee()?.agent ?? ''),
    },
    {
      id: 'note',
      title: 'Write a note',
      icon: StickyNote,
      shortcut: 'n',
      disabled: needsOneStep,
      run: () => selectNode(onlyNode() ?? '', ['note']),
    },
    {
      id: 'copy',
      title: 'Copy',
      icon: Copy,
      shortcut: 'mod+c',
      nativeShortcut: true,
      disabled: needsSteps,
      run: () => copy(),
    },
    {
      id: 'cut',
      title: 'Cut',
      icon: Scissors,
      shortcut: 'mod+x',
      nativeShortcut: true,
      disabled: needsSteps,
      run: () => copy(cutSelection),
    },
    {
      id: 'duplicate-steps',
      title: 'Duplicate',
      icon: CopyPlus,
      shortcut: 'mod+d',
      disabled: needsSteps,
      run: duplicateSelection,
    },
    {
      id: 'delete-selection',
      title: 'Delete',
      icon: Trash2,
      shortcut: ['delete', 'backspace'],
      disabled: () => useSelectionStore.getState().edges.length === 0 && needsSteps(),
      run: deleteSelection,
    },
  ]
  return commands.map((command) => ({ ...guarded(command), group: 'Selection' }))
}

export function canvasCommands(view: View): Command[] {
  const commands: Omit<Command, 'group'>[] = [
    {
      id: 'add-node',
      title: 'Add node…',
      icon: Plus,
      shortcut: 'a',
      run: () => ask({ ask: 'node', wire: onlyEdge() }),
    },
    {
      id: 'paste',
      title: 'Paste',
      icon: ClipboardPaste,
      shortcut: 'mod+v',
      nativeShortcut: true,
      run: () => withClipboard(async (clipboard) => pasteText(await clipboard.readText())),
    },
    { id: 'find', title: 'Find on canvas…', icon: Search, shortcut: ['/', 'mod+f'], run: () => ask({ ask: 'find' }) },
    {
      id: 'select-all',
      title: 'Select all',
      icon: SquareDashed,
      shortcut: 'mod+a',
      run: () =>
        selectNodes(
          getNesting()
            .membersOf(undefined)
            .map(({ id }) => id),
        ),
    },
    {
      id: 'tidy',
      title: 'Tidy',
      icon: Network,
      shortcut: 't',
      keywords: ['layout', 'arrange'],
      run() {
        tidy()
        view.fit()
      },
    },
    { id: 'fit', title: 'Fit to view', icon: Scan, shortcut: 'f', keywords: ['zoom'], run: () => view.fit() },
    { id: 'palette', title: 'Show or hide the palette', icon: PanelLeft, shortcut: 'p', run: togglePalette },
  ]
  return commands.map((command) => ({ ...guarded(command), group: 'Canvas' }))
}

export function keyboardCommands(): Command[] {
  const group = 'Keyboard'
  return [
    {
      id: 'to-inspector',
      title: 'Go to the inspector',
      group,
      icon: SlidersHorizontal,
      shortcut: 'i',
      run: focusInspector,
    },
    {
      id: 'to-canvas',
      title: 'Go back to the canvas',
      group,
      icon: Move,
      shortcut: 'mod+.',
      inFields: true,
      run: () => focusNode(onlyNode() ?? ENTRY),
    },
    ...FRAME_KEYBOARD_COMMANDS.map((command) => ({ ...command, group })),
    ...(Object.keys(DIRECTIONS) as (keyof typeof DIRECTIONS)[]).map((direction) => ({
      id: `move-selection-${direction}`,
      title: `Select the next node ${direction}`,
      group,
      icon: Move,
      shortcut: `alt+arrow${direction}`,
      run: () => moveSelection(direction),
    })),
  ]
}
