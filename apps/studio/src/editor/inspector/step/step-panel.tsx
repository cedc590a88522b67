import { callsOf, definitionOf, isGroup, type Step } from '@skein/flow'
import { stepNames } from '@skein/flow/edit'
import { Section } from '../../../ui/index.ts'
import { getDocument, useNodeProblems } from '../../draft/index.ts'
import { FormProvider, useOwnProblems } from '../../form/form.tsx'
import { NameInput, nameFault } from '../../form/name-input.tsx'
import { ProblemLines, UnownedProblems } from '../../form/problems.tsx'
import { OpenAgentButton } from '../../kinds/agent-call.tsx'
import { formOf } from '../../kinds/index.ts'
import { renameStepTo } from '../../refactor/rename.ts'
import { StepRefactorings } from '../../refactor/step-refactorings.tsx'
import { PanelBody, PanelHeader } from '../panel.tsx'
import { FailureFold } from './failure.tsx'
import { GroupsAround, useGroupsAround } from './groups-around.tsx'
import { LoopFold, LoopSettings } from './loop.tsx'
import { GateSettings, OrderCollapsibles } from './order.tsx'
import { StepOutputs } from './outputs.tsx'

function StepName({ name }: { name: string }) {
  const { ref, problems } = useOwnProblems(['name'])
  return (
    <div ref={ref} className="min-w-0 leading-normal">
      <NameInput
        label="Step name"
        value={name}
        fault={(next) => nameFault(next, stepNames(getDocument()))}
        onRename={(next) => renameStepTo(name, next)}
        className="field-sizing-content w-auto min-w-10 max-w-full font-semibold text-[14px]"
      />
      <ProblemLines problems={problems} />
    </div>
  )
}

export function StepPanel({ step }: { step: Step }) {
  const problems = useNodeProblems(step.name)
  const { Form, Collapsibles } = formOf(step)
  const call = callsOf(step).find(({ via }) => via === 'step')
  const groups = useGroupsAround(step.name)
  // A loop is what most groups are for, and a rare setting of any other step.
  const leadsWithLoop = isGroup(step)
  return (
    <FormProvider step={step.name} root={step} problems={problems}>
      <PanelHeader kind={step.kind}>
        <StepName name={step.name} />
        <h2 className="-ml-1 shrink-0 grow text-soft">{definitionOf(step).label}</h2>
        {call && <OpenAgentButton agent={call.agent} />}
      </PanelHeader>
      <PanelBody>
        <GroupsAround names={groups} />
        <UnownedProblems />
        {leadsWithLoop && (
          <Section>
            <LoopSettings step={step} />
          </Section>
        )}
        <Form step={step} gate={<GateSettings step={step} />} />
        <StepOutputs name={step.name} title={isGroup(step) ? 'References' : 'Outputs'} />
        {!leadsWithLoop && <LoopFold step={step} />}
        <FailureFold step={step} inGroup={groups.length > 0} />
        {Collapsibles && <Collapsibles step={step} />}
        <OrderCollapsibles step={step} />
        <StepRefactorings step={step} />
      </PanelBody>
    </FormProvider>
  )
}
