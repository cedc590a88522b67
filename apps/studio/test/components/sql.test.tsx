import { act, screen, waitFor, within } from '@testing-library/react'
import { expect, onTestFinished, test } from 'vitest'
import { lacks, startPostgres } from '../../../../packages/connectors/test/support/databases.ts'
import { newOrg, openStudio } from '../support/studio.tsx'

test.skipIf(lacks('initdb'))(
  'a quoted reference is mended, and detected columns keep what a person gave them and follow the statement',
  async () => {
    const postgres = await startPostgres()
    onTestFinished(postgres.remove)
    const org = await newOrg()
    await org.ok('PUT', '/connections/shop', { kind: 'postgres', url: postgres.url })
    const name = { type: 'string', description: 'Of the table' }
    const size = { type: 'number' }
    const find = {
      ...{ name: 'find', kind: 'sql', connection: 'shop', columns: { name, size, gone: { type: 'string' } } },
      query:
        "select relname as name, relpages * <<input.n>> as pages, relpages * <<input.rate>> as cost, relpages * 8.0 as size from pg_class where relname = '<<input.table>>'",
    }
    const inputs = { table: { type: 'string' }, n: { type: 'integer' }, rate: { type: 'number' } }
    const flow = { format: 1, slug: 'flow', inputs, steps: [find] }
    await org.ok('POST', '/agents:import', { agents: [flow] })
    const { user } = await openStudio(org.admin, '/agents/flow?step=find')
    const inspector = within(await screen.findByLabelText('Inspector'))
    const { editStep, getDocument } = await import('../../src/editor/draft/index.ts')

    await user.click(await inspector.findByText('Detect columns'))
    await waitFor(() => expect(inspector.getAllByText(/within quotes/)).toHaveLength(2))
    await user.click(inspector.getByText('Use <<input.table>>'))
    expect(await inspector.findByText(/It runs read-only/)).toBeVisible()
    await user.click(inspector.getByText('Detect columns'))
    await waitFor(() =>
      expect(getDocument().steps[0].columns).toEqual({
        name,
        size,
        pages: { type: 'integer', required: false },
        cost: { type: 'string', required: false },
      }),
    )

    const write = (query) => act(() => editStep('find', (step) => ({ ...step, query })))
    write('select relname as name, relhasindex as size, 1 as pages from pg_class')
    expect(await inspector.findByText(/size is of the type boolean/)).toHaveTextContent('cost is missing')
    await user.click(inspector.getByText('Update columns'))
    await waitFor(() => expect(Object.keys(getDocument().steps[0].columns)).toEqual(['name', 'size', 'pages']))
    expect(inspector.queryByText('Update columns')).toBeNull()

    write('update pg_class set relpages = 1 where false')
    await user.click(inspector.getByText('Detect columns'))
    await waitFor(() => expect(getDocument().steps[0]).not.toHaveProperty('columns'))
  },
)
