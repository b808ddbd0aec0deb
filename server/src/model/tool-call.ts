export type ToolCall =
  | { kind: 'command'; command: string }
  | { kind: 'read' | 'edit'; path: string }
  /** Any tool by its name, such as `mcp__github__create_issue`. */
  | { kind: 'tool'; name: string };
