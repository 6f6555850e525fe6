same-as nuxt
