import { useMutation } from '@tanstack/react-query'
import { Play } from 'lucide-react'
import { useEffect, useEffectEvent, useState } from 'react'
import { useCommands } from '../../ui/commands.ts'
import { Button, Popover, toast } from '../../ui/index.ts'
import { checkInput, startTest, useReasonAgainstRun } from './start.ts'
import { runTest, setupOf, useTestRun } from './store.ts'
import { TestForm } from './test-form.tsx'

export function RunTestButton() {
  const [form, setForm] = useState<{ only?: string }>()
  const disabled = useReasonAgainstRun()
  const start = useMutation({
    mutationFn: startTest,
    onSuccess: () => setForm(undefined),
    onError: (_error, { only }) => setForm({ only }),
  })

  const takeUp = useEffectEvent(({ only }: { only?: string }) => {
    useTestRun.setState({ wanted: null })
    const { input, misfits } = checkInput(setupOf(useTestRun.getState()).input)
    if (disabled) toast(disabled)
    else if (misfits.length > 0) setForm({ only })
    else if (!start.isPending) start.mutate({ input, only })
  })
  const wanted = useTestRun((state) => state.wanted)
  useEffect(() => {
    if (wanted) takeUp(wanted)
  }, [wanted])

  useCommands([
    {
      id: 'run-test',
      title: 'Run test',
      group: 'Test',
      icon: Play,
      shortcut: 'mod+enter',
      inFields: true,
      disabled,
      run: runTest,
    },
    {
      id: 'run-test-with',
      title: 'Run test with another input…',
      group: 'Test',
      icon: Play,
      disabled,
      run: () => setForm({}),
    },
  ])

  return (
    <Popover
      label="Run test"
      align="end"
      className="w-100 p-0"
      open={form !== undefined}
      onOpenChange={(open) => {
        start.reset()
        setForm(open && !disabled ? {} : undefined)
      }}
      trigger={
        <Button icon={Play} disabled={disabled}>
          Run test
        </Button>
      }
    >
      <TestForm
        only={form?.only}
        starting={start.isPending}
        error={start.error}
        onRun={(input) => start.mutate({ input, only: form?.only })}
      />
    </Popover>
  )
}
