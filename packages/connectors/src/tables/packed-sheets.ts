import { deserialize, serialize } from 'node:v8'
import type { Sheet } from './sheet.ts'

/** Bytes pass from thread to thread at once, where 100,000 rows would hold up each thread on their way. */
export type PackedSheets = { packed: Uint8Array }

export const packSheets = (sheets: Sheet[]): PackedSheets => ({ packed: serialize(sheets) })

export const unpackSheets = ({ packed }: PackedSheets): Sheet[] => deserialize(packed)
