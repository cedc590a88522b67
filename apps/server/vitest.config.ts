import { defineConfig } from 'vitest/config'
import { shared } from '../../vitest.shared.ts'

// Vitest would leave a core free, but these tests often wait for a timer.
export default defineConfig({ test: { ...shared, maxWorkers: '100%' } })
