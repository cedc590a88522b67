import type { AgentDocument, Path, Problem } from '@skein/flow'
import { brokenUseOf, mendHiddenRead, removeBrokenUse } from '@skein/flow/edit'
import { Link } from '@tanstack/react-router'
import { WandSparkles } from 'lucide-react'
import { useState } from 'react'
import { lacks } from '../../api/rights.ts'
import { VariableDialog } from '../../shared/variables/variable-dialog.tsx'
import { cn, Notice } from '../../ui/index.ts'
import { edit, getChecked, getDocument } from '../draft/index.ts'
import { AddConnectionLink } from './add-connection-link.tsx'
import { useForm, useOwnProblems } from './form.tsx'
import { ownerOf } from './problem-owners.ts'

const keyOf = ({ path, range, message }: Problem) => JSON.stringify([path, range, message])
const distinct = (problems: readonly Problem[]) => [...new Map(problems.map((each) => [keyOf(each), each])).values()]

const FIX = 'inline-flex items-baseline gap-1 rounded font-medium text-accent hover:underline'

function QuickFix({ problem: { path, fix } }: { problem: Problem }) {
  const form = useForm()
  if (!path || !fix) return null
  function apply(at: Path, { range, text }: NonNullable<Problem['fix']>) {
    const before = form.get(at)
    form.set(at, range && typeof before === 'string' ? before.slice(0, range[0]) + text + before.slice(range[1]) : text)
    form.focus(at)
  }
  return (
    <button type="button" onClick={() => apply(path, fix)} className={FIX}>
      <WandSparkles className="size-3 self-center" />
      Use {fix.text.replace(/^\./, '')}
    </button>
  )
}

export function ProblemLines({ problems }: { problems: readonly Problem[] }) {
  return distinct(problems).map((problem) => (
    <p
      key={keyOf(problem)}
      className={cn('wrap-anywhere text-xs', problem.severity === 'error' ? 'text-bad' : 'text-warn')}
    >
      <span className="mr-1.5">{problem.message}</span>
      <Fixes problem={problem} />
    </p>
  ))
}

/** The problems of a list or an object as a whole, and of any part of it that has no control. */
export function ProblemsAt({ path }: { path: Path }) {
  return <ProblemLines problems={useOwnProblems(path).problems} />
}

/** A key that the format does not know has no control to clear it with. */
function RemoveKey({ problem: { path, unknownKey } }: { problem: Problem }) {
  const form = useForm()
  if (!path || !unknownKey) return null
  return (
    <button type="button" onClick={() => form.set(path, undefined)} className={FIX}>
      Remove {path.at(-1)}
    </button>
  )
}

const REMOVALS = { reference: 'Remove the reference', when: 'Remove the condition', after: 'Stop waiting for it' }

function RemoveUse({ problem }: { problem: Problem }) {
  const use = brokenUseOf(problem)
  if (!use) return null
  return (
    <button type="button" onClick={() => edit((document) => removeBrokenUse(document, problem))} className={FIX}>
      {REMOVALS[use]}
    </button>
  )
}

function ReadThroughOutput({ problem }: { problem: Problem }) {
  const mended = (document: AgentDocument) => mendHiddenRead(document, problem, getChecked().stepTypes)
  if (problem.code !== 'unknown-step' || !mended(getDocument())) return null
  return (
    <button type="button" onClick={() => edit((document) => mended(document) ?? document)} className={FIX}>
      <WandSparkles className="size-3 self-center" />
      Read it through an output
    </button>
  )
}

/** Someone who may not add it is shown which there are. */
function AddVariable({ problem: { variable } }: { problem: Problem }) {
  const [isOpen, setOpen] = useState(false)
  if (variable === undefined) return null
  if (lacks('secrets:manage')) {
    return (
      <Link to="/settings/variables" className={FIX}>
        Open Variables
      </Link>
    )
  }
  return (
    <>
      <button type="button" onClick={() => setOpen(true)} className={FIX}>
        Add {variable}
      </button>
      {isOpen && <VariableDialog suggested={{ name: variable }} onClose={() => setOpen(false)} />}
    </>
  )
}

function OpenConnections({ problem: { code } }: { problem: Problem }) {
  return code === 'unknown-connection' && <AddConnectionLink className={FIX}>Open Connections</AddConnectionLink>
}

function Fixes({ problem }: { problem: Problem }) {
  return (
    <span className="inline-flex flex-wrap gap-x-2.5">
      <QuickFix problem={problem} />
      <ReadThroughOutput problem={problem} />
      <AddVariable problem={problem} />
      <OpenConnections problem={problem} />
      <RemoveUse problem={problem} />
      <RemoveKey problem={problem} />
    </span>
  )
}

/** Whatever no control on screen has taken on, so that no problem is ever hidden. */
export function UnownedProblems() {
  const form = useForm()
  const unowned = distinct(form.problems.filter((problem) => !ownerOf(form.owners, problem.path)))
  if (unowned.length === 0) return null
  return (
    <div className="flex flex-col gap-1.5 px-4 pt-3.5">
      {unowned.map((problem) => (
        <Notice key={keyOf(problem)} tone={problem.severity === 'error' ? 'bad' : 'warn'} className="text-sm">
          {problem.place && !problem.unknownKey && <span className="font-medium">{problem.place}: </span>}
          <span className="mr-1.5">{problem.message}</span>
          <Fixes problem={problem} />
        </Notice>
      ))}
    </div>
  )
}
