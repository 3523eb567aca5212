import { Command, Option } from 'commander';

const actions = () => import('./content-actions');

function examples(...lines: string[]): string {
  return `\nExample${lines.length > 1 ? 's' : ''}:\n${lines.map((line) => `  ermc content ${line}`).join('\n')}`;
}

export function contentCommand(): Command {
  const content = new Command('content')
    .description('seed, import, export and validate the dataset, with the site running or not')
    .addHelpText('after', examples('export site.tar.gz', 'import --help'));

  content
    .command('seed')
    .description(
      'add the starting content that this dataset has never had; edits and deletions stay',
    )
    .option('--replace', 'reset the seeded documents, after asking and saving an export')
    .option('-y, --yes', 'do not ask')
    .addOption(
      new Option(
        '--update',
        'also bring newer text to documents that staff never edited, and list the edited ones',
      ).conflicts('replace'),
    )
    .option('--dry-run', 'with --update: print what would be done, and write nothing')
    .option('--take <ids...>', 'with --update: put the newer text in these, though they are edited')
    .option('--keep <ids...>', 'with --update: leave these as they are, and stop listing them')
    .addHelpText(
      'after',
      examples(
        'seed',
        'seed --update --dry-run',
        'seed --update --keep page-home',
        'seed --replace --yes',
      ),
    )
    .action(async (flags: object) => (await actions()).seed(flags));

  content
    .command('import')
    .description('check a whole file, then add its documents and assets')
    .argument(
      '<file>',
      "Sanity's export tarball, a folder, NDJSON or a JSON array, WordPress's export, or a CSV of redirects",
    )
    .addOption(new Option('--replace', 'overwrite documents whose ids exist').conflicts('missing'))
    .option('--missing', 'keep documents whose ids exist, and add the rest')
    .option('--dry-run', 'print what would be added, changed and left, and write nothing')
    .option('--media <folder>', "for WordPress's export: a copy of wp-content/uploads")
    .option('--download', "for WordPress's export: fetch the pictures and files that --media lacks")
    .addHelpText(
      'after',
      examples(
        'import export.xml --media uploads --dry-run',
        'import redirects.csv',
        'import testimonials.ndjson',
        'import site.tar.gz --replace --dry-run',
      ),
    )
    .addHelpText(
      'after',
      '\nLimits: 2048 MB unpacked, 200 MB of documents, 100,000 documents.\nFrom WordPress: 100 MB, 10,000 posts and pages.',
    )
    .action(async (file: string, flags: object) => (await actions()).importFile(file, flags));

  content
    .command('export')
    .description("save every document, draft and asset as Sanity's tarball")
    .argument('<file>', 'the .tar.gz to write')
    .option('--overwrite', 'replace the file if it exists')
    .addHelpText('after', examples('export site.tar.gz'))
    .action(async (file: string, flags: object) => (await actions()).exportFile(file, flags));

  content
    .command('validate')
    .description("check the dataset, or a file, against the schemas with the Studio's rules")
    .argument('[file]', 'anything that import takes')
    .addHelpText('after', examples('validate', 'validate testimonials.ndjson'))
    .action(async (file?: string) => (await actions()).validate(file));

  return content;
}
