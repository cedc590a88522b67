import { useMutation, useQuery } from '@tanstack/react-query'
import { Cpu, Pencil, Plus, Trash2, Zap } from 'lucide-react'
import { useState } from 'react'
import { lacks } from '../../api/rights.ts'
import { toastIfStale } from '../../api/toast-if-stale.ts'
import { client, trpc } from '../../api/trpc.ts'
import { ConfirmDeletion } from '../../shared/agents/dependents.tsx'
import {
  Badge,
  Button,
  type Column,
  EmptyState,
  IconButton,
  Notice,
  Page,
  QueryState,
  Table,
  toastError,
} from '../../ui/index.ts'
import { AssistantSection } from './assistant-section.tsx'
import { PriceCell, WindowCell } from './listed-cells.tsx'
import { ModelDialog } from './model-dialog.tsx'
import { HOSTS, hostOf, type Model } from './providers.ts'
import { TrialNotice } from './trial-notice.tsx'

type Open = { dialog: 'edit'; model?: Model } | { dialog: 'delete'; model: Model }

const FACTS: Column<Model>[] = [
  { header: 'Name', cell: ({ name }) => name, className: 'font-medium' },
  {
    header: 'Provider',
    cell: (model) => (
      <>
        {HOSTS[hostOf(model)].label}
        {model.baseUrl && <span className="ml-2 text-soft">{new URL(model.baseUrl).host}</span>}
      </>
    ),
  },
  { header: 'Model ID', cell: ({ model }) => model, className: 'font-mono text-xs' },
  { header: 'Fallback', cell: ({ fallback }) => fallback ?? <span className="text-soft">None</span> },
  {
    header: 'Key',
    cell: (model) => {
      if (model.hasKey) return 'Saved'
      const { isKeyOptional, address } = HOSTS[hostOf(model)]
      // A proxy may add the key itself.
      return isKeyOptional || model.baseUrl !== address ? (
        <span className="text-soft">None</span>
      ) : (
        <Badge tone="bad">Missing</Badge>
      )
    },
  },
  { header: 'Price for 1M tokens', cell: (model) => <PriceCell model={model} /> },
  { header: 'Window', cell: (model) => <WindowCell model={model} /> },
]

export function ModelsPage() {
  const models = useQuery(trpc.models.list.queryOptions())
  const [open, setOpen] = useState<Open>()
  const close = () => setOpen(undefined)
  const trial = useMutation({
    mutationFn: ({ name, hasKey: _, version: _version, listed: _listed, ...config }: Model) =>
      client.models.test.mutate({ name, config }),
    onError: toastError,
  })

  function show(next: Open) {
    trial.reset()
    setOpen(next)
  }
  const actions: Column<Model> = {
    header: 'Actions',
    hideHeader: true,
    cell: (model) => (
      <div className="flex justify-end gap-1">
        <Button
          size="sm"
          icon={Zap}
          disabled={lacks('connections:manage')}
          aria-label={`Test ${model.name}`}
          loading={trial.isPending && trial.variables.name === model.name}
          onClick={() => trial.mutate(model)}
        >
          Test
        </Button>
        <IconButton
          size="sm"
          icon={Pencil}
          disabled={lacks('connections:manage')}
          label={`Edit ${model.name}`}
          onClick={() => show({ dialog: 'edit', model })}
        />
        <IconButton
          size="sm"
          icon={Trash2}
          disabled={lacks('connections:manage')}
          label={`Delete ${model.name}`}
          onClick={() => show({ dialog: 'delete', model })}
        />
      </div>
    ),
  }
  const add = (
    <Button
      variant="primary"
      icon={Plus}
      disabled={lacks('connections:manage')}
      onClick={() => show({ dialog: 'edit' })}
    >
      Add model
    </Button>
  )
  const empty = (
    <EmptyState icon={Cpu} title="No models yet">
      Add one from OpenAI, Anthropic, Google or another host, or from a server of your own.
    </EmptyState>
  )

  return (
    <Page title="Models" description="What model steps can call" actions={add}>
      <QueryState query={models} empty={empty}>
        {(rows) => (
          <>
            <Table label="Models" rows={rows} rowKey={({ name }) => name} columns={[...FACTS, actions]} />
            {trial.data && <TrialNotice name={trial.variables.name} trial={trial.data} />}
            {rows.every(({ provider }) => provider === 'simulated') && (
              <Notice>
                A simulated model needs no key, and only echoes its input in the shape that a step asks for. For real
                answers, add a model and choose it in your steps.
              </Notice>
            )}
          </>
        )}
      </QueryState>
      <AssistantSection />
      {open?.dialog === 'edit' && <ModelDialog model={open.model} models={models.data ?? []} onClose={close} />}
      {open?.dialog === 'delete' && (
        <ConfirmDeletion
          named={{ kind: 'model', name: open.model.name }}
          title={`Delete ${open.model.name}?`}
          description="Its key is erased."
          onConfirm={() =>
            client.models.delete.mutate({ name: open.model.name, basedOn: open.model.version }).catch(toastIfStale)
          }
          onClose={close}
        />
      )}
    </Page>
  )
}
