import { errorsOf } from '@skein/flow'
import { FileCode, PanelLeft, Plus, Redo2, Search, Undo2 } from 'lucide-react'
import { lacks } from '../../../api/rights.ts'
import { Badge, Button, IconButton, plural } from '../../../ui/index.ts'
import { AssistantButton } from '../../assistant/assistant-button.tsx'
import {
  nodeOfProblem,
  redo,
  selectNode,
  undo,
  useDocumentStore,
  useProblems,
  useUnchecked,
} from '../../draft/index.ts'
import { ask } from '../canvas-state.ts'
import { togglePalette, usePalette } from './palette.tsx'

function History() {
  const canUndo = useDocumentStore(({ past }) => past.length > 0)
  const canRedo = useDocumentStore(({ future }) => future.length > 0)
  return (
    <>
      <IconButton
        size="sm"
        icon={Undo2}
        repeatable
        label="Undo"
        shortcut="mod+z"
        disabled={!canUndo && 'Nothing to undo'}
        onClick={undo}
      />
      <IconButton
        size="sm"
        icon={Redo2}
        repeatable
        label="Redo"
        shortcut="mod+shift+z"
        disabled={!canRedo && 'Nothing to redo'}
        onClick={redo}
      />
    </>
  )
}

function ProblemCount() {
  const problems = useProblems()
  const errors = errorsOf(problems)
  const first = errors[0] ?? problems[0]
  const unchecked = useUnchecked()
  if (!first && unchecked) return <Badge>{unchecked.isLoading ? 'Checking…' : 'Not fully checked'}</Badge>
  if (!first) return <Badge tone="ok">No problems</Badge>
  return (
    <button
      type="button"
      title={first.message}
      className="pointer-events-auto rounded-full"
      onClick={() => selectNode(nodeOfProblem(first), first.path)}
    >
      <Badge tone={errors.length > 0 ? 'bad' : 'warn'}>
        {errors.length > 0 ? plural(errors.length, 'problem') : plural(problems.length, 'warning')}
      </Badge>
    </button>
  )
}

export function Toolbar({ onTidy, onShowYaml }: { onTidy(): void; onShowYaml(): void }) {
  const isPaletteOpen = usePalette((palette) => palette.isOpen)
  return (
    <div className="@container pointer-events-none absolute inset-x-3.5 top-3.5 z-10 flex items-start justify-between gap-2">
      <div className="pointer-events-auto flex flex-wrap gap-2">
        <Button
          icon={Plus}
          disabled={lacks('drafts:write')}
          shortcut="a"
          aria-haspopup="dialog"
          onClick={() => ask({ ask: 'node' })}
        >
          Add node
        </Button>
        <Button
          icon={PanelLeft}
          disabled={lacks('drafts:write')}
          shortcut="p"
          tooltip="Steps and agents to drag"
          aria-pressed={isPaletteOpen}
          className="aria-pressed:bg-tint aria-pressed:text-accent"
          onClick={togglePalette}
        >
          Palette
        </Button>
        <Button disabled={lacks('drafts:write')} shortcut="t" tooltip="Arrange the nodes" onClick={onTidy}>
          Tidy
        </Button>
        <div className="flex items-center rounded-md border bg-panel px-px shadow-xs">
          <History />
          <IconButton
            size="sm"
            icon={Search}
            label="Find on canvas"
            shortcut="/"
            onClick={() => ask({ ask: 'find' })}
          />
          <IconButton size="sm" icon={FileCode} label="Edit as YAML" shortcut="mod+e" onClick={onShowYaml} />
        </div>
      </div>
      <div className="flex shrink-0 @max-xl:flex-col items-center @max-xl:items-end gap-2">
        <ProblemCount />
        <AssistantButton />
      </div>
    </div>
  )
}
