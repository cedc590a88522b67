import { defineDatabase } from '../sql/definition.ts'

export const postgres = defineDatabase('postgres', ['postgres', 'postgresql'])
