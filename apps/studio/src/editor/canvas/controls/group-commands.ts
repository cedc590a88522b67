import {
  CornerLeftUp,
  CornerRightDown,
  FoldVertical,
  Group,
  LogIn,
  LogOut,
  Plus,
  Repeat,
  RotateCw,
  Ungroup,
} from 'lucide-react'
import type { Command } from '../../../ui/commands.ts'
import { toast } from '../../../ui/index.ts'
import { ask } from '../canvas-state.ts'
import { toggleFolded } from '../gestures/folding.ts'
import { groupSelection, moveStepsInto, refusalOfGrouping, ungroupSelection } from '../gestures/grouping.ts'
import { goTo, goWithin } from '../gestures/keyboard.ts'
import { groupOfSelection, onlyNode, selectedGroups, selectedSteps } from '../gestures/selected.ts'
import { getNesting } from '../scene.ts'
import { groupsToMoveInto } from './group-lists.ts'

type Unlisted = Omit<Command, 'group'>

const needsSteps = () => selectedSteps().length === 0 && 'Select the steps to group first'
const needsGroups = () => selectedGroups().length === 0 && 'Select a group first'
const needsOneGroup = () => (onlyNode() ? needsGroups() : 'Select one group first')
const needsInnerStep = () => groupOfSelection() === undefined && 'Select a step within a group first'

function askForList(): void {
  const refusal = refusalOfGrouping()
  if (refusal) toast.error(refusal)
  else ask({ ask: 'list' })
}

/** What makes and unmakes groups. The panel of a selection offers these too. */
export const GROUPING_COMMANDS: Unlisted[] = [
  {
    id: 'group',
    title: 'Group',
    icon: Group,
    shortcut: 'g',
    keywords: ['frame'],
    disabled: needsSteps,
    run: () => groupSelection(),
  },
  {
    id: 'loop-over',
    title: 'Loop over…',
    icon: Repeat,
    shortcut: 'l',
    keywords: ['for each', 'list', 'group'],
    disabled: needsSteps,
    run: askForList,
  },
  {
    id: 'repeat-until',
    title: 'Repeat until…',
    icon: RotateCw,
    shortcut: 'r',
    keywords: ['loop', 'while', 'group'],
    disabled: needsSteps,
    run: () => groupSelection({ repeat: true }),
  },
  { id: 'ungroup', title: 'Ungroup', icon: Ungroup, shortcut: 'shift+g', disabled: needsGroups, run: ungroupSelection },
]

export const FRAME_COMMANDS: Unlisted[] = [
  {
    id: 'fold',
    title: 'Fold or unfold',
    icon: FoldVertical,
    shortcut: 'e',
    keywords: ['expand', 'collapse', 'group'],
    disabled: needsGroups,
    run: () => selectedGroups().forEach(toggleFolded),
  },
  {
    id: 'add-within',
    title: 'Add a step within…',
    icon: Plus,
    shortcut: 'shift+a',
    keywords: ['group', 'node'],
    disabled: needsOneGroup,
    run: () => ask({ ask: 'node', group: onlyNode() }),
  },
  {
    id: 'move-into-group',
    title: 'Move into a group…',
    icon: LogIn,
    shortcut: 'm',
    disabled: () =>
      selectedSteps().length === 0
        ? 'Select a step first'
        : groupsToMoveInto().length === 0 && 'There is no other group',
    run: () => ask({ ask: 'group' }),
  },
  {
    id: 'move-out-of-group',
    title: 'Move out of the group',
    icon: LogOut,
    shortcut: 'shift+m',
    disabled: needsInnerStep,
    run: () => moveStepsInto(selectedSteps(), getNesting().card(groupOfSelection() ?? '')?.group),
  },
]

export const FRAME_KEYBOARD_COMMANDS: Unlisted[] = [
  {
    id: 'select-within',
    title: 'Select the first step within the group',
    icon: CornerRightDown,
    shortcut: 'alt+shift+arrowdown',
    disabled: needsOneGroup,
    run: () => goWithin(onlyNode() ?? ''),
  },
  {
    id: 'select-group',
    title: 'Select the group around the step',
    icon: CornerLeftUp,
    shortcut: 'alt+shift+arrowup',
    disabled: needsInnerStep,
    run: () => goTo(groupOfSelection() ?? ''),
  },
]
