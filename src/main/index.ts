import { app, Menu } from 'electron';
import { HELP, parseCommand, type CommandLine } from './shell/command-line';
import { registerScheme } from './windows/protocol';
import { runApp } from './shell/run-app';
import { runExport } from './shell/run-export';
import { confineWindows } from './windows/security';

function run(command: CommandLine): void {
  switch (command.kind) {
    case 'help':
      return finish(HELP);
    case 'version':
      return finish(app.getVersion());
    case 'open':
      return runApp(command);
    case 'export':
      return void runExport(command).then(() => app.exit(0), fail);
  }
}

function finish(text: string): void {
  console.log(text);
  app.exit(0);
}

function fail(error: unknown): void {
  console.error(`linstock: ${error instanceof Error ? error.message : String(error)}`);
  app.exit(1);
}

// A hidden window would count as idle, and V8 would run the store's code in it several times as slowly.
app.commandLine.appendSwitch('disable-renderer-backgrounding');
registerScheme();
confineWindows();
Menu.setApplicationMenu(null);
// Hidden windows come and go. What ends the program is the main window closing, or the export finishing.
app.on('window-all-closed', () => undefined);

try {
  run(parseCommand(process.argv.slice(1), process.defaultApp === true));
} catch (error) {
  fail(error);
}
