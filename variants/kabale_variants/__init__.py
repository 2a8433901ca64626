"""The plugins that come with kabale. They use only what any plugin can."""
