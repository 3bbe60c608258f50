import type { Command } from 'commander';

export function addSolvingCommands(program: Command): void {
  void program;
}
