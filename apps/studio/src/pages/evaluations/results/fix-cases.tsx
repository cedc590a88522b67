import { WandSparkles } from 'lucide-react'
import { useState } from 'react'
import { FixDialog } from '../../../shared/assistant/fix-dialog.tsx'
import { whyNoAssistant } from '../../../shared/assistant/use-ask-assistant.tsx'
import type { Evaluation, Result } from '../../../shared/evaluations/queries.ts'
import { Reasons, Values } from '../../../shared/evaluations/result-details.tsx'
import { useCommands } from '../../../ui/commands.ts'
import { Button, plural } from '../../../ui/index.ts'

const whyNotFix = ({ status }: Evaluation) =>
  whyNoAssistant() || (status === 'running' && 'The evaluation has not ended')

const describe = (what: string, dataset: string) =>
  `The assistant reads ${what}, proposes a change to the draft, and measures that on ${dataset}. Nothing changes until you accept it.`

export const failingCount = ({ failed, errors }: Evaluation) => failed + errors

export function FixCases({ evaluation }: { evaluation: Evaluation }) {
  const { agent, id: evaluationId, dataset } = evaluation
  const [isOpen, setOpen] = useState(false)
  const cases = plural(failingCount(evaluation), 'failing case')
  const disabled = whyNotFix(evaluation)
  const open = () => setOpen(true)
  useCommands([
    {
      id: 'assistant.fix-cases',
      title: `Fix ${cases}…`,
      group: 'Evaluations',
      icon: WandSparkles,
      disabled,
      run: open,
    },
  ])
  return (
    <>
      <Button icon={WandSparkles} disabled={disabled} onClick={open}>
        Fix {cases}
      </Button>
      {isOpen && (
        <FixDialog
          title={`Fix ${agent}`}
          description={describe('cases that do not pass', dataset)}
          request={{ agent, text: `Fix the failing cases of ${dataset}.`, evidence: { type: 'cases', evaluationId } }}
          onClose={() => setOpen(false)}
        />
      )}
    </>
  )
}

export function FixCase({ evaluation, result }: { evaluation: Evaluation; result: Result }) {
  const { agent, id: evaluationId, dataset } = evaluation
  const { verdict, position } = result
  const [isOpen, setOpen] = useState(false)
  if (verdict === 'passed' || verdict === 'pending') return null
  return (
    <>
      <Button size="sm" icon={WandSparkles} disabled={whyNotFix(evaluation)} onClick={() => setOpen(true)}>
        Fix this
      </Button>
      {isOpen && (
        <FixDialog
          title={`Fix ${agent}`}
          description={describe('this case', dataset)}
          request={{
            agent,
            text: `Fix this failing case of ${dataset}.`,
            evidence: { type: 'cases', evaluationId, position },
          }}
          onClose={() => setOpen(false)}
        >
          <div className="flex flex-col gap-1 rounded-md bg-muted px-3 py-2">
            <div className="font-medium">
              <Values values={result.input} />
            </div>
            <Reasons result={result} />
          </div>
        </FixDialog>
      )}
    </>
  )
}
