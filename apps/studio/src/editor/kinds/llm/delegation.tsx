import type { Delegation } from '@skein/flow'
import { freeName } from '@skein/flow/edit'
import { renameKey } from '@skein/flow/refactor'
import { Bot, Sparkles } from 'lucide-react'
import { Menu, MenuItem } from '../../../ui/index.ts'
import { useCatalog } from '../../draft/index.ts'
import { Collapsible } from '../../form/collapsible.tsx'
import { DurationSetting, NumberSetting, SwitchSetting, TextSetting } from '../../form/controls.tsx'
import { listOrNothing, PickSetting } from '../../form/editors/chips-setting.tsx'
import { AddButton, Group, RemoveButton, useRows } from '../../form/editors/rows.tsx'
import { useForm } from '../../form/form.tsx'
import { keyFault, NameInput } from '../../form/name-input.tsx'
import { ProblemsAt } from '../../form/problems.tsx'
import { TEXT, TemplateSetting } from '../../form/template-setting.tsx'
import { AgentCallSettings, OpenAgentButton, ShareSetting } from '../agent-call.tsx'
import { CatalogSetting } from '../catalog-setting.tsx'

const TEMPLATES = ['delegation', 'templates']

export function DelegationFold({ delegation }: { delegation: Delegation | undefined }) {
  const form = useForm()
  const { models } = useCatalog()
  const summary = delegation ? Object.keys(delegation.templates ?? {}).join(', ') || 'on' : 'off'
  return (
    <Collapsible title="Delegation" summary={summary} keys={['delegation']}>
      <SwitchSetting
        label="Let the model hand out tasks"
        path={['delegation']}
        on={{}}
        hint="It gets the tools delegate_task and spawn_agents."
      />
      {delegation && (
        <>
          <Templates templates={delegation.templates ?? {}} />
          <PickSetting
            label="Models for ad-hoc sub-agents"
            path={['delegation', 'inlineModels']}
            placeholder="None"
            empty="There is no model yet"
            options={models}
            values={delegation.inlineModels ?? []}
            onChange={(names) => form.set(['delegation', 'inlineModels'], listOrNothing(names))}
          />
          <div className="grid grid-cols-[2fr_3fr] gap-2">
            <NumberSetting label="Tasks at once" path={['delegation', 'maxConcurrency']} placeholder="5" />
            <DurationSetting label="Time for a task" path={['delegation', 'timeoutMs']} placeholder="120" />
          </div>
          <ShareSetting path={['delegation', 'share']} share={delegation.share} />
        </>
      )}
    </Collapsible>
  )
}

function Templates({ templates }: { templates: NonNullable<Delegation['templates']> }) {
  const form = useForm()
  const names = Object.keys(templates)
  const { list, rows, added } = useRows(Object.entries(templates), ([name]) => name)

  function add(template: (typeof templates)[string]) {
    form.set([...TEMPLATES, freeName('helper', names)], template)
    added()
  }

  return (
    <Group label="Templates">
      <div ref={list} className="contents">
        {rows.map(({ item: [name, template], index, key }) => {
          const path = [...TEMPLATES, name]
          return (
            <fieldset
              key={key}
              aria-label={`Template ${index + 1}`}
              className="flex min-w-0 flex-col gap-2.5 rounded-md border border-line-strong p-2.5 pt-1.5"
            >
              <div className="-mb-1 flex items-start">
                <NameInput
                  label={`Name of template ${index + 1}`}
                  value={name}
                  fault={(next) => keyFault(next, names)}
                  onRename={(next) => form.set(TEMPLATES, renameKey(templates, name, next))}
                />
                {'agent' in template && <OpenAgentButton agent={template.agent} />}
                <RemoveButton what={`template ${name}`} onClick={() => form.set(path, undefined)} />
              </div>
              <ProblemsAt path={path} />
              {'agent' in template ? (
                <AgentCallSettings path={path} call={template} allowSelf />
              ) : (
                <>
                  <CatalogSetting list="models" path={[...path, 'model']} />
                  <TemplateSetting
                    label="Instructions"
                    path={[...path, 'instructions']}
                    destination={TEXT}
                    lines={2}
                    empty=""
                  />
                </>
              )}
              <TextSetting
                label="Description"
                path={[...path, 'description']}
                placeholder="Tells the model when to use it"
              />
            </fieldset>
          )
        })}
      </div>
      <Menu align="start" trigger={<AddButton>Add template</AddButton>}>
        <MenuItem icon={Bot} onSelect={() => add({ agent: '' })}>
          An agent
        </MenuItem>
        <MenuItem icon={Sparkles} onSelect={() => add({ model: '', instructions: '' })}>
          A model with instructions
        </MenuItem>
      </Menu>
    </Group>
  )
}
