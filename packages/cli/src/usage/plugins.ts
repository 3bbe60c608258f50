import type { Command } from 'commander';

export function addPluginCommands(program: Command): void {
  void program;
}
