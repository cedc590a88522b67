import { describeProblem, documentToYaml, errorsOf, stringifyJson } from '@skein/flow'
import { Workflow } from 'lucide-react'
import { useEffect, useMemo, useState } from 'react'
import { inOrg } from '../api/organization.ts'
import { lacks } from '../auth/rights.ts'
import { CodeEditor } from '../templates/code-editor.tsx'
import { Button, Notice, toast } from '../ui/index.ts'
import { useProblems } from './check.ts'
import { replaceDraft, useDocumentStore, useIsDrawable, useSlug } from './document.ts'
import { type Fault, readYaml } from './yaml-text.ts'

/** Text that does not parse is in no draft yet, so the tab keeps it through a reload. */
const keyOf = (slug: string) => `skein.yaml/${inOrg(slug)}`
export const hasUnfinishedYaml = (slug: string) => sessionStorage.getItem(keyOf(slug)) !== null

type Typed = { text: string; draft: unknown; fault?: Fault }

function useYamlText() {
  const slug = useSlug()
  const draft = useDocumentStore((state) => state.draft)
  const [typed, setTyped] = useState<Typed | undefined>(() => {
    const text = sessionStorage.getItem(keyOf(slug))
    return text === null ? undefined : { text, draft, fault: readYaml(text, slug).fault }
  })
  // The text stays as it was typed until the draft changes by other means.
  const current = typed && (typed.fault || typed.draft === draft) ? typed : undefined
  const text = useMemo(() => current?.text ?? documentToYaml(draft), [current, draft])

  const unfinished = current?.fault && current.text
  useEffect(() => {
    sessionStorage.removeItem(keyOf(slug))
    try {
      if (unfinished) sessionStorage.setItem(keyOf(slug), unfinished)
    } catch {
      toast.warning('This text is too large for the browser to keep through a reload.', { id: 'yaml-unkept' })
    }
  }, [slug, unfinished])

  function type(next: string) {
    if (next === text) return
    const read = readYaml(next, slug)
    if (read.fault) return setTyped({ text: next, draft, fault: read.fault })
    const isSame = stringifyJson(read.draft) === stringifyJson(draft)
    setTyped({ text: next, draft: isSame ? draft : read.draft })
    if (!isSame) replaceDraft(read.draft, { coalesce: 'yaml' })
  }

  return { text, fault: current?.fault, type, discard: () => setTyped(undefined) }
}

function Undrawable() {
  const errors = errorsOf(useProblems())
  const first = errors.find(({ code }) => code === 'invalid-document' || code === 'duplicate-step') ?? errors[0]
  return (
    <Notice tone="warn" title="The canvas cannot draw this draft yet" className="rounded-none">
      {first && describeProblem(first)}
    </Notice>
  )
}

/** The same document as text. Each change that parses is an edit like any other. */
export function YamlView({ onClose }: { onClose(): void }) {
  const { text, fault, type, discard } = useYamlText()
  const isDrawable = useIsDrawable()
  const diagnostics = useMemo(() => (fault ? [{ ...fault, severity: 'error' as const }] : []), [fault])
  return (
    <section aria-label="YAML view" className="flex h-full flex-col bg-panel">
      <div className="flex items-center gap-3 border-b px-3.5 py-2">
        <Button icon={Workflow} disabled={(fault || !isDrawable) && 'Mend the YAML first'} onClick={onClose}>
          Canvas
        </Button>
        <p className="text-soft">
          {lacks('agents:write') || 'Edits apply as you type. Comments are not kept: give a step a note.'}
        </p>
      </div>
      <div className="min-h-0 flex-1">
        <CodeEditor
          language="yaml"
          label="Agent YAML"
          value={text}
          onChange={lacks('agents:write') ? undefined : type}
          diagnostics={diagnostics}
          numbered
          fill
        />
      </div>
      {fault ? (
        <Notice
          tone="bad"
          title="This text is not applied yet"
          className="rounded-none"
          action={
            <Button size="sm" onClick={discard}>
              Discard it
            </Button>
          }
        >
          {fault.message}
        </Notice>
      ) : (
        !isDrawable && <Undrawable />
      )}
    </section>
  )
}
