import type { Command } from 'commander';

export function addSimulatingCommands(program: Command): void {
  void program;
}
