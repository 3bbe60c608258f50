-- Drives the server from Neovim's own client, and prints what the editor then has.
local seen = {}
local function await(what, ready)
  assert(vim.wait(60000, ready, 20), 'waited in vain for ' .. what)
end
local function go_to(text)
  vim.fn.cursor(1, 1)
  assert(vim.fn.search('\\V' .. text) > 0, text)
end
local function line() return vim.trim(vim.api.nvim_get_current_line()) end

vim.cmd('filetype on')
vim.cmd.edit('inn/story.yaml')
await('the hints', function() return #vim.lsp.inlay_hint.get({ bufnr = 0 }) > 0 end)
seen.hints = #vim.lsp.inlay_hint.get({ bufnr = 0 })

go_to('old}')
await('the colours', function() return #(vim.lsp.semantic_tokens.get_at_pos() or {}) > 0 end)
seen.colour = vim.lsp.semantic_tokens.get_at_pos()[1].type

go_to('gold}')
vim.cmd('normal! cwglod')
await('a diagnostic', function() return #vim.diagnostic.get(0) > 0 end)
local found = vim.diagnostic.get(0)[1]
seen.underlined = vim.api.nvim_get_current_line():sub(found.col + 1, found.end_col)
vim.lsp.buf.code_action({ apply = true, filter = function(action) return action.isPreferred end })
await('the fix', function() return #vim.diagnostic.get(0) == 0 end)

go_to('boast}')
local params = vim.lsp.util.make_position_params(0, 'utf-16')
local items = vim.lsp.buf_request_sync(0, 'textDocument/completion', params, 60000)[1].result
seen.offered = vim.tbl_map(function(item) return item.label end, items)

go_to('gold}')
vim.lsp.buf.rename('coins')
await('the rename', function() return line():find('coins') ~= nil end)
seen.renamed = line()
vim.lsp.buf.definition()
await('the definition', function() return vim.fn.expand('%:t') == 'pack.yaml' end)
seen.definition = line()
vim.cmd('silent wall')

io.stdout:write(vim.json.encode(seen))
