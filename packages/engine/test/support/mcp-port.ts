/** A port on which every server has these tools. `callTool` gets the server's name first. */
export const mcpPort = (tools, callTool, references = []) => ({
  server: async (name) => ({
    references,
    credentials: [],
    laterVariables: {},
    listTools: async () => tools.map((tool) => ({ description: '', parameters: {}, ...tool })),
    callTool: (...call) => callTool(name, ...call),
  }),
})
