import { describeValue, type FileValue, isFileValue, type Json, toText } from '@skein/flow'
import { converse } from '../conversation/converse.ts'
import { historyOf, keepsHistory, type Opening } from '../conversation/history.ts'
import { CallError } from '../ports.ts'
import type { Executor } from '../run/step-context.ts'
import { openToolbox } from '../tools/toolbox.ts'

function filesOf(attachments: Json): FileValue[] {
  if (attachments === null) return []
  if (Array.isArray(attachments)) return attachments.flatMap(filesOf)
  if (!isFileValue(attachments))
    throw new CallError('invalid-input', `attachments must be files, not ${describeValue(attachments)}`)
  return [attachments]
}

export const llm: Executor<'llm'> = {
  async run(step, context) {
    const { unit, values } = context
    const [system, prompt, files] = [
      values.text(['system']),
      values.text(['prompt']),
      filesOf(values.get(['attachments'])),
    ]
    const opening: Opening = {
      system,
      history: await historyOf(step, context),
      prompt: { role: 'user', text: prompt, ...(files.length > 0 && { files }) },
    }
    const result = await converse(step, context, opening, await openToolbox(step, context))
    if (keepsHistory(step, context))
      unit.note({ turn: { prompt, answer: toText(step.output ? result : (result.output ?? null)) } })
    return result
  },
}
