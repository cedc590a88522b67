import { canDraw } from '@skein/flow/merge'
import { useNavigate, useParams, useSearch } from '@tanstack/react-router'
import { CornerLeftUp, FileCode, Redo2, Save, Undo2, Workflow } from 'lucide-react'
import { memo, useCallback, useEffect, useState } from 'react'
import { lacks } from '../api/rights.ts'
import { useCommands } from '../ui/commands.ts'
import { AgentHeaderSlot } from '../ui/header-slots.tsx'
import { ErrorState, LoadingState, ReadOnly, toastError } from '../ui/index.ts'
import { DraftOrProposal, SideColumn } from './assistant/places.tsx'
import { leaveProposal } from './assistant/store.ts'
import { Canvas } from './canvas/canvas.tsx'
import { DeployButton } from './deploy/deploy-button.tsx'
import { Breadcrumbs, useBreadcrumbs, useOpenAgent } from './draft/breadcrumbs.tsx'
import { redo, undo, useDocumentStore, useIsDrawable } from './draft/document.ts'
import { flush } from './draft/saving.ts'
import { selectNode } from './draft/selection.ts'
import { hasUnappliedYaml, useHasUnappliedYaml } from './draft/typed-yaml.ts'
import { Inspector } from './inspector/inspector.tsx'
import { Pane } from './pane.tsx'
import { ChangedBy } from './sync/changed-by.tsx'
import { ConflictDialog } from './sync/conflict-dialog.tsx'
import { SaveBadge } from './sync/save-badge.tsx'
import { useEditorSession } from './sync/use-session.ts'
import { RunTestButton } from './test-run/run-test-button.tsx'
import { showMember } from './test-run/store.ts'
import { TestPanel } from './test-run/test-panel.tsx'
import { YamlView } from './yaml-view.tsx'

function EditorCommands({ inYaml, setYaml }: { inYaml: boolean; setYaml(on: boolean): void }) {
  const caller = useBreadcrumbs().at(-1)
  const openAgent = useOpenAgent()
  const { getState } = useDocumentStore
  const group = 'Edit'
  useCommands([
    {
      id: 'undo',
      title: 'Undo',
      group,
      icon: Undo2,
      shortcut: 'mod+z',
      disabled: () => getState().past.length === 0 && 'Nothing to undo',
      run: undo,
    },
    {
      id: 'redo',
      title: 'Redo',
      group,
      icon: Redo2,
      shortcut: ['mod+shift+z', 'mod+y'],
      disabled: () => getState().future.length === 0 && 'Nothing to redo',
      run: redo,
    },
    {
      id: 'save',
      title: 'Save now',
      group,
      icon: Save,
      shortcut: 'mod+s',
      inFields: true,
      run: () => flush().catch(toastError),
    },
    {
      id: 'yaml',
      title: inYaml ? 'Show the canvas' : 'Edit as YAML',
      group,
      icon: inYaml ? Workflow : FileCode,
      shortcut: 'mod+e',
      inFields: true,
      disabled: () => (!canDraw(getState()) || hasUnappliedYaml()) && 'Mend the YAML first',
      run() {
        leaveProposal()
        setYaml(!inYaml)
      },
    },
    ...(caller
      ? [
          {
            id: 'back',
            title: `Back to ${caller}`,
            group,
            icon: CornerLeftUp,
            shortcut: 'shift+o',
            run: () => openAgent(caller),
          },
        ]
      : []),
  ])
  return null
}

/** A link may name a step, which is then selected once. */
function useLinkedStep() {
  const step = useSearch({ strict: false, select: (search) => search.step })
  const navigate = useNavigate()
  useEffect(() => {
    if (!step) return
    selectNode(step)
    void navigate({ to: '.', search: (search) => ({ ...search, step: undefined }), replace: true })
  }, [step, navigate])
}

const Editor = memo(function Editor() {
  useLinkedStep()
  const isDrawable = useIsDrawable()
  const isUnapplied = useHasUnappliedYaml()
  const [inYaml, setYaml] = useState(false)
  // The text stays in view once it is mended, because the person is still typing in it.
  if ((!isDrawable || isUnapplied) && !inYaml) setYaml(true)
  const showYaml = useCallback(() => setYaml(true), [])
  // Fetched ahead, so that code and YAML can still be edited if the connection is lost.
  useEffect(() => void import('../shared/code/code-mirror-editor.tsx').catch(() => {}), [])

  return (
    <div className="flex min-h-0 flex-1 max-md:flex-col max-md:overflow-y-auto">
      <AgentHeaderSlot name="breadcrumbs">
        <Breadcrumbs />
      </AgentHeaderSlot>
      <AgentHeaderSlot name="badges">
        <SaveBadge />
      </AgentHeaderSlot>
      <AgentHeaderSlot name="actions">
        <RunTestButton />
        <DeployButton />
      </AgentHeaderSlot>
      <DraftOrProposal
        below={
          <Pane>
            <TestPanel />
          </Pane>
        }
      >
        <div className="relative h-full">
          <ChangedBy />
          <Pane key={String(inYaml)}>
            {inYaml ? (
              <YamlView onClose={() => setYaml(false)} />
            ) : (
              <Canvas onShowYaml={showYaml} onPickMember={showMember} />
            )}
          </Pane>
        </div>
      </DraftOrProposal>
      <SideColumn
        inspector={
          <ReadOnly value={Boolean(lacks('drafts:write'))}>
            <Pane>{isDrawable && <Inspector />}</Pane>
          </ReadOnly>
        }
      />
      <EditorCommands inYaml={inYaml} setYaml={setYaml} />
      <ConflictDialog />
    </div>
  )
})

export function BuildPage() {
  const { slug } = useParams({ from: '/agents/$slug' })
  const { isReady, error, retry } = useEditorSession(slug)
  const agentId = useDocumentStore((state) => state.agentId)
  if (error) return <ErrorState error={error} onRetry={retry} />
  return isReady ? <Editor key={agentId} /> : <LoadingState />
}
