import { ENTRY, EXIT, type Problem, typeOfFields } from '@skein/flow'
import type { ReactNode } from 'react'
import { Section } from '../../ui/index.ts'
import { useChecked, useDocument, useNodeProblems } from '../draft/index.ts'
import { DurationSetting, NumberSetting, TextSetting } from '../form/controls.tsx'
import { listOrNothing, TagsSetting } from '../form/editors/chips-setting.tsx'
import { FieldsEditor } from '../form/editors/fields-editor.tsx'
import { MappingRows } from '../form/editors/mapping-editor.tsx'
import { Hint } from '../form/editors/rows.tsx'
import { FormProvider, useForm } from '../form/form.tsx'
import { nameFault } from '../form/name-input.tsx'
import { UnownedProblems } from '../form/problems.tsx'
import { fieldRenamer } from '../refactor/rename.ts'
import { PanelBody, PanelHeader, PanelTitle } from './panel.tsx'
import { ReferenceList } from './reference-list.tsx'

function DocumentForm({ problems, children }: { problems: readonly Problem[]; children: ReactNode }) {
  return (
    <FormProvider root={useDocument((document) => document)} problems={problems}>
      <PanelBody>
        <UnownedProblems />
        {children}
      </PanelBody>
    </FormProvider>
  )
}

const isAboutInputs = ({ path }: Pick<Problem, 'path'>) => path?.[0] === 'inputs'

export function EntryPanel() {
  const inputs = useDocument((document) => document.inputs)
  return (
    <>
      <PanelHeader kind="entry">
        <PanelTitle title="Entry">What a caller passes in</PanelTitle>
      </PanelHeader>
      <DocumentForm problems={useNodeProblems(ENTRY)}>
        <Section title="Inputs">
          <FieldsEditor path={['inputs']} fields={inputs} noun="input" required />
        </Section>
        {Object.keys(inputs ?? {}).length > 0 && (
          <Section title="References">
            <ReferenceList root="input" segments={[]} type={typeOfFields(inputs)} />
          </Section>
        )}
      </DocumentForm>
    </>
  )
}

export function ExitPanel() {
  const type = useChecked(({ outputs }) => outputs)
  return (
    <>
      <PanelHeader kind="exit">
        <PanelTitle title="Exit">What a caller gets back</PanelTitle>
      </PanelHeader>
      <DocumentForm problems={useNodeProblems(EXIT)}>
        <Section title="Outputs" className="*:last:gap-1.5">
          <MappingRows
            path={['outputs']}
            noun="output"
            type={type}
            fault={nameFault}
            onRename={fieldRenamer(undefined, ['outputs'])}
          />
          <Hint>
            To join paths, name each in turn: <code>{'<<step.a.reply ?? step.b.reply>>'}</code>
          </Hint>
        </Section>
      </DocumentForm>
    </>
  )
}

function HostsSetting() {
  const form = useForm()
  const hosts = useDocument((document) => document.limits?.allowedHosts)
  return (
    <TagsSetting
      label="Allowed hosts"
      path={['limits', 'allowedHosts']}
      placeholder={hosts ? 'No host at all' : 'Any public host'}
      hint="Exact names, such as api.example.com."
      values={hosts ?? []}
      onChange={(next) => form.set(['limits', 'allowedHosts'], listOrNothing(next))}
    />
  )
}

export function AgentPanel() {
  const slug = useDocument((document) => document.slug)
  const problems = useNodeProblems(ENTRY).filter((problem) => !isAboutInputs(problem))
  return (
    <>
      <PanelHeader kind="subagent">
        <PanelTitle title={slug}>Agent</PanelTitle>
      </PanelHeader>
      <DocumentForm problems={problems}>
        <Section>
          <TextSetting label="Name" path={['name']} placeholder={slug} />
          <TextSetting
            label="Description"
            path={['description']}
            multiline
            placeholder="What it does"
            hint="A model reads this when the agent is one of its tools."
          />
        </Section>
        <Section title="Limits" aside="for a run and all below it">
          <div className="grid grid-cols-[3fr_2fr] gap-2">
            <DurationSetting label="Working time" path={['limits', 'timeoutMs']} placeholder="No limit" />
            <NumberSetting label="Cost" path={['limits', 'maxCostUsd']} placeholder="No limit" aside="USD" />
          </div>
          <HostsSetting />
        </Section>
        <div className="px-4 py-3.5">
          <Hint>Select a node to edit it.</Hint>
        </div>
      </DocumentForm>
    </>
  )
}
