import { FAILED_ARM, type Step } from '@skein/flow'
import { Collapsible } from '../../form/collapsible.tsx'
import { ChoiceSetting, DurationSetting, NumberSetting, SwitchSetting } from '../../form/controls.tsx'
import { describeFailureHandling } from './summaries.ts'

const onErrorOptions = (inGroup: boolean) => [
  { value: 'fail', label: inGroup ? 'Fail the group' : 'Fail the run' },
  { value: 'continue', label: 'Go on without its result' },
]

export function FailureFold({ step, inGroup }: { step: Step; inGroup: boolean }) {
  const summary = describeFailureHandling(step)
  return (
    <Collapsible
      title={summary ? 'On failure' : 'Retries, timeout and errors'}
      summary={summary}
      keys={['retry', 'timeoutMs', 'onError']}
    >
      <SwitchSetting label="Try again after a failure" path={['retry']} on={{ attempts: 3, backoffMs: 1000 }} />
      {step.retry && (
        <div className="grid grid-cols-[2fr_3fr] gap-2">
          <NumberSetting label="Tries in all" path={['retry', 'attempts']} required />
          <DurationSetting label="First wait" path={['retry', 'backoffMs']} aside="then doubles" />
        </div>
      )}
      <DurationSetting label="Timeout" path={['timeoutMs']} placeholder="None" aside="for each try" />
      <ChoiceSetting
        label="If it fails"
        path={['onError']}
        implied="fail"
        options={onErrorOptions(inGroup)}
        hint={
          step.onError === 'continue' &&
          `Other steps can run when ${step.name}: ${FAILED_ARM}, and read <<error.${step.name}.message>>.`
        }
      />
    </Collapsible>
  )
}
