import { callsOf, definitionOf, type Step } from '@skein/flow'
import { stepNames } from '@skein/flow/edit'
import { getDocument, useNodeProblems } from '../../draft/index.ts'
import { FormProvider, useOwnProblems } from '../../form/form.tsx'
import { NameInput, nameFault } from '../../form/name-input.tsx'
import { ProblemLines, UnownedProblems } from '../../form/problems.tsx'
import { OpenAgentButton } from '../../kinds/agent-call.tsx'
import { formOf } from '../../kinds/index.ts'
import { renameStepTo } from '../../refactor/rename.ts'
import { PanelBody, PanelHeader } from '../panel.tsx'
import { FailureFold } from './failure.tsx'
import { LoopFold } from './loop.tsx'
import { GateSetting, OrderCollapsibles } from './order.tsx'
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
  return (
    <FormProvider step={step.name} root={step} problems={problems}>
      <PanelHeader kind={step.kind}>
        <StepName name={step.name} />
        <h2 className="-ml-1 shrink-0 grow text-soft">{definitionOf(step).label}</h2>
        {call && <OpenAgentButton agent={call.agent} />}
      </PanelHeader>
      <PanelBody>
        <UnownedProblems />
        <Form step={step} gate={<GateSetting step={step} />} />
        <StepOutputs name={step.name} />
        <LoopFold step={step} />
        <FailureFold step={step} />
        {Collapsibles && <Collapsibles step={step} />}
        <OrderCollapsibles step={step} />
      </PanelBody>
    </FormProvider>
  )
}
