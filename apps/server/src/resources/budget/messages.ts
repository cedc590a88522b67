// These hold no sum of money, since an agent's caller may read them.
import type { Meter } from './meter.ts'

const dateIn = (timeZone: string, at: number) =>
  new Date(at).toLocaleDateString('en-GB', { dateStyle: 'long', timeZone })

const endOf = ({ month, timeZone }: Meter) => `${dateIn(timeZone, month.endsAt)}, 00:00 ${timeZone}`

export function spentMessage(meter: Meter, model: string, hasPrice: boolean): string {
  return (
    `The organization's monthly budget is spent, so the model "${model}" is not called until ${endOf(meter)}. ` +
    `An admin can raise the budget on the Usage page${hasPrice ? '' : ', or give the model a price of 0 if it is free'}`
  )
}

export const warningMessage = (meter: Meter, percent: number) =>
  `The organization has used ${percent}% or more of its monthly budget, not counting calls of unknown price. ` +
  `Once it is spent, model calls stop until ${endOf(meter)}. An admin can raise it on the Usage page`
