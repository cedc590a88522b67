import { describeValue, isFileValue } from '@skein/flow'
import { CallError } from '../ports.ts'
import type { Executor } from '../run/step-context.ts'

export const document: Executor<'document'> = {
  async run(_step, { unit, values }) {
    const file = values.get(['file'])
    if (!isFileValue(file)) throw new CallError('invalid-input', `file must be a file, not ${describeValue(file)}`)
    return {
      text: await unit.work((signal) =>
        unit.runtime.ports.files.readText(file.id, { signal, warn: unit.warn.bind(unit) }),
      ),
    }
  },
}
